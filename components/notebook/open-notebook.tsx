import { type JSX, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { isText, languageOf, NOTEBOOK_LIMITS, type Starter, titleOf, UNTITLED } from '../../src/notebook/notebook.ts';
import { twinOf } from '../../src/notebook/twins.ts';
import type { Language } from '../../src/sandbox/requests.ts';
import { addressOf, type KeyedNotebook } from '../../src/storage/kinds/notebook.ts';
import { countOf } from '../../src/words/numbers.ts';
import { LanguageSwitch } from '../code/language-switch.tsx';
import { DeletedNote } from '../saved/document-list.tsx';
import { useDocument } from '../saved/use-documents.ts';
import { starterKey } from './addresses.ts';
import { cellViews } from './cell-views.ts';
import { Cell } from './cells/cell.tsx';
import { AddCell } from './cells/cell-tools.tsx';
import { FileBar } from './file-bar.tsx';
import { CannotRun } from './jupyter/cannot-run.tsx';
import { RunBar } from './run-bar.tsx';
import { notebooks } from './saved-notebooks.ts';
import { useCellsToDraw } from './use-cells-to-draw.ts';
import { useEditor } from './use-editor.ts';

interface OpenNotebookProps {
  opened: KeyedNotebook;
  starters: readonly Starter[];
  /** For a notebook that has taken another's place, and with it whatever had the focus. */
  takesFocus: boolean;
}

const SITE_TITLE = document.title;

export function OpenNotebook({ opened, starters, takesFocus }: OpenNotebookProps): JSX.Element {
  const saved = useDocument(notebooks, opened.key);
  const [wasSaved, setWasSaved] = useState(false);
  if (saved && !wasSaved) setWasSaved(true);
  const starter = starters.find((each) => starterKey(each) === opened.key);
  const { editor, store } = useEditor(opened, starter);
  const state = useSyncExternalStore(editor.subscribe, () => editor.state);
  const { outcomes, waiting } = useSyncExternalStore(editor.runs.subscribe, () => editor.runs.state);
  const notebook = store.read();
  const title = titleOf(notebook);

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => void (takesFocus && heading.current?.focus({ preventScroll: true })), [takesFocus]);
  useEffect(() => {
    document.title = `${title} · ${SITE_TITLE}`;
  }, [title]);
  useEffect(() => editor.catchUp());

  const selectedId = notebook.cells.some(({ id }) => id === state.selection?.id) ? state.selection?.id : undefined;
  const views = cellViews(notebook, { outcomes, waiting });
  const names = notebook.cells.flatMap((cell) => (isText(cell) ? [] : cell.name)).join(' ');
  const toDraw = useCellsToDraw(notebook.cells, waiting[0]);
  const drawn = state.selection ? views : views.slice(0, toDraw);
  const isWhole = drawn.length === views.length;

  // A starter's twin is a notebook of its own, so the reader's changes to each are kept.
  const switchTo = (language: Language): void => {
    const twin = starter && twinOf(starter.id, language, starters);
    if (twin && twin !== starter) location.replace(addressOf(starterKey(twin)));
    else editor.setLanguage(language);
  };

  const fileBar = (
    <FileBar editor={editor} notebook={notebook} original={opened.original} openKey={opened.key} starters={starters} />
  );
  if (wasSaved && !saved) {
    // If it has been erased for good, what was on screen is all that is left.
    const bringBack = (): void =>
      notebooks.entry(opened.key) ? void notebooks.restore(opened.key) : store.write({ kind: 'replace', notebook });
    return (
      <>
        {fileBar}
        <div className="stack">
          <h1>{title}</h1>
          <DeletedNote noun="notebook" onBringBack={bringBack} />
        </div>
      </>
    );
  }

  return (
    <>
      {fileBar}
      <h1 className="visually-hidden" tabIndex={-1} ref={heading}>
        {title}
      </h1>
      <textarea
        className="notebook-title"
        aria-label="Title"
        rows={1}
        placeholder={UNTITLED}
        value={notebook.title}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        onChange={(event) => editor.retitle(event.currentTarget.value.replaceAll('\n', ' '))}
      />
      {notebook.title.length > NOTEBOOK_LIMITS.titleCharacters && (
        <p className="warning" role="alert">
          This title is over the limit of {countOf(NOTEBOOK_LIMITS.titleCharacters, 'character')}. It is kept, but
          shorten it before you share the notebook or save it as a file.
        </p>
      )}
      <LanguageSwitch value={languageOf(notebook)} onChange={switchTo} />
      <CannotRun notebook={notebook} editor={editor} outcomes={outcomes} />
      <RunBar editor={editor} state={state} cells={views} isRunning={waiting.length > 0} />
      <div
        className="notebook-cells"
        aria-busy={!isWhole}
        data-opening={(outcomes.size === 0 && waiting.length > 0) || undefined}
      >
        {drawn.map((view) => (
          <Cell
            key={view.cell.id}
            {...view}
            editor={editor}
            names={names}
            language={languageOf(notebook)}
            selection={view.cell.id === selectedId ? state.selection : undefined}
            isTabStop={selectedId === undefined && view.number === 1}
          />
        ))}
      </div>
      {isWhole && <AddCell editor={editor} index={notebook.cells.length} label="Add a cell at the end" />}
    </>
  );
}
