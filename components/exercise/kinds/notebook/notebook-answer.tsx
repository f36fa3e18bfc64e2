import { Download, RotateCcw } from 'lucide-react';
import { type JSX, use, useMemo, useState } from 'react';
import { LANGUAGES } from '../../../../src/exercises/kinds/code/languages.ts';
import { addressIn, labelled } from '../../../../src/exercises/kinds/notebook/labels.ts';
import { starterOf } from '../../../../src/exercises/kinds/notebook/starter.ts';
import { ownCodeIn, readWork, withProseOf, workIn, writeWork } from '../../../../src/exercises/kinds/notebook/work.ts';
import type { Task } from '../../../../src/exercises/task.ts';
import { ContentError } from '../../../../src/input/content-error.ts';
import { readAnyNotebook, refuseOversized } from '../../../../src/notebook/jupyter/read.ts';
import { IPYNB_TYPE, writeIpynb } from '../../../../src/notebook/jupyter/write.ts';
import { languageOf, type Notebook } from '../../../../src/notebook/notebook.ts';
import type { Language } from '../../../../src/sandbox/requests.ts';
import { LanguageSwitch, useLanguage } from '../../../code/language-switch.tsx';
import { Button } from '../../../ui/button.tsx';
import { download } from '../../../ui/download.ts';
import { TextArea } from '../../../ui/fields.tsx';
import { FilePicker } from '../../../ui/file-picker.tsx';
import { type EditorProps, STARTING_AGAIN } from '../../editors/editor-props.ts';
import { typedAs, unlessRefused } from '../../read-answer.ts';
import { AnswerAddress } from './address.ts';
import { WorkCells } from './work-cells.tsx';

/** The notebook in a saved answer, or why it cannot be shown. */
function opened(task: Task<'notebook'>, text: string): Notebook | string {
  try {
    return readWork(task, text).notebook;
  } catch (error) {
    return (error as Error).message;
  }
}

function readable(task: Task<'notebook'>, saved?: string): Notebook | undefined {
  return saved ? unlessRefused(() => readWork(task, saved).notebook) : undefined;
}

/** A student's notebook, with the ways to change its language, take it to Jupyter and bring it back. */
export function NotebookAnswer(props: EditorProps<'notebook'>): JSX.Element {
  const { task, answer, onAnswer } = props;
  const [text, aside] = [typedAs('notebook', answer), typedAs('aside', answer)];
  const address = use(AnswerAddress);
  const chosen = useLanguage(task.languages[0]);
  const offered = task.languages.includes(chosen) ? chosen : (task.languages[0] as Language);
  const [problem, setProblem] = useState('');
  // What is typed here need not be read back, which would give the student's own cells new ids.
  const [typed, setTyped] = useState<{ text: string; notebook: Notebook; marked: Language }>();
  const [openings, setOpenings] = useState(0);
  const notebook = useMemo(
    () => (!text?.trim() ? starterOf(task, offered) : text === typed?.text ? typed.notebook : opened(task, text)),
    [task, text, typed, offered],
  );
  const putAside = useMemo(() => readable(task, aside), [task, aside]);

  if (typeof notebook === 'string') {
    return (
      <>
        <p className="warning" role="alert">
          Your notebook is kept, but cannot be shown or marked as it stands. {notebook}
        </p>
        <TextArea label="Its text" rows={12} value={text} onChange={(mended) => onAnswer({ notebook: mended })} />
      </>
    );
  }

  const language = languageOf(notebook);
  const marked = text && text === typed?.text ? typed.marked : language;
  const savedIn = (wanted: Language): string | undefined => (wanted === marked ? text : aside);
  const cellsWritten = (each?: Notebook): number =>
    each ? ownCodeIn({ notebook: each, starter: starterOf(task, languageOf(each)) }).length : 0;
  const hasCode = (each: Notebook): boolean => cellsWritten(each) > 0;
  const isLesser = marked === language && cellsWritten(putAside) > cellsWritten(notebook);

  // A look at the other language must not cost the code: that stays the answer until some is written in this one.
  const save = (next: Notebook, why?: string): void => {
    const other = languageOf(next) === marked ? aside : text;
    const twin = hasCode(next) ? undefined : readable(task, other);
    const kept = twin && hasCode(twin) ? withProseOf(task, next, twin) : undefined;
    const [written, spare] = [writeWork(kept ?? next), kept ? writeWork(next) : other];
    setTyped({ text: written, notebook: next, marked: languageOf(kept ?? next) });
    setProblem('');
    onAnswer({ notebook: written, ...(spare && { aside: spare }) }, why);
  };
  const switchTo = (next: Language): void => {
    if (!text || next === language) return;
    const before = readable(task, savedIn(next));
    save(withProseOf(task, notebook, before && languageOf(before) === next ? before : starterOf(task, next)));
  };
  const saveFile = (): void => {
    const name = address ? `${address.assignment}-${address.exercise}` : 'notebook';
    download(`${name}.ipynb`, writeIpynb(labelled({ ...notebook, title: '' }, address)), IPYNB_TYPE);
  };
  const openFile = async (file: File): Promise<void> => {
    try {
      refuseOversized(file.size, file.name);
      const given = readAnyNotebook(new Uint8Array(await file.arrayBuffer()), file.name);
      const from = addressIn(given);
      if (from && address && from.exercise !== address.exercise)
        throw new ContentError(file.name, `it answers "${from.exercise}", and this exercise is "${address.exercise}".`);
      const work = workIn(task, given);
      if (!work.isFromStarter) throw new ContentError(file.name, 'it was not made from this exercise’s notebook.');
      save(work.notebook, text && 'Before a file was opened over it');
      setOpenings(openings + 1);
      if (work.hasEditedGiven)
        setProblem('The file had changes to a fixed cell. They are left out, here and in marking.');
    } catch (error) {
      setProblem(`Nothing has changed. ${(error as Error).message}`);
    }
  };

  return (
    <div className="notebook-work">
      <div className="button-group">
        {task.languages.length > 1 && <LanguageSwitch value={language} onChange={switchTo} />}
        <Button icon={Download} onClick={saveFile}>
          Save for Jupyter
        </Button>
        <FilePicker label="Open from Jupyter" onFiles={([file]) => file && void openFile(file)} />
        <Button
          icon={RotateCcw}
          unavailable={!text}
          onClick={() => {
            onAnswer(undefined, STARTING_AGAIN);
            setProblem('Started again. What you had is under “Earlier answers”, beneath the notebook.');
            setOpenings(openings + 1);
          }}
        >
          Start again
        </Button>
      </div>
      {aside && (
        <p className={isLesser ? 'warning' : 'field-label'} role="status">
          {marked === language
            ? `This ${LANGUAGES[language].label} is your answer. Your other code is kept, and is not marked.`
            : `Your ${LANGUAGES[marked].label} is kept, and is your answer until you write some ${LANGUAGES[language].label}.`}
          {isLesser && ' It has more of your work: to hand that in, switch back.'}
        </p>
      )}
      {problem && (
        <p className="warning" role="alert">
          {problem}
        </p>
      )}
      <WorkCells key={`${language} ${openings}`} {...props} notebook={notebook} onChange={save} />
    </div>
  );
}
