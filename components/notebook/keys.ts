import { type KeyboardEvent, useRef } from 'react';
import type { NotebookEditor } from './editor.ts';

export const KEY_HELP: readonly (readonly [keys: string, does: string])[] = [
  ['Shift+Enter', 'Run, and go to the next cell'],
  ['Ctrl+Enter', 'Run, and stay'],
  ['Alt+Enter', 'Run, and add a cell below'],
  ['Esc', 'Stop typing, and select the cell'],
  ['Enter', 'Type in the selected cell'],
  ['↑ or K, ↓ or J', 'Select the cell above, or below'],
  ['A, B', 'Add a cell above, or below'],
  ['D D', 'Delete the cell'],
  ['Z, Shift+Z', 'Undo, redo'],
  ['M, Y', 'Make the cell prose, or code'],
  ['Ctrl+Shift+↑ or ↓', 'Move the cell'],
  ['I I', 'Stop the run'],
];

const DOUBLE_PRESS_MS = 1000;

type Handler = (event: KeyboardEvent<HTMLElement>) => void;

/** Jupyter's keys for one cell. The letters work only while the cell itself has the focus. */
export function useCellKeys(editor: NotebookEditor, id: string): { onKeyDownCapture: Handler; onKeyDown: Handler } {
  const last = useRef({ chord: '', timeMs: 0 });
  const go = (offset: number): void => editor.select(editor.beside(id, offset)?.id ?? id, 'cell');
  const addBelow = (focus: 'cell' | 'entry'): void => editor.add('code', editor.indexOf(id) + 1, focus);
  const commands: Record<string, () => void> = {
    enter: () => editor.select(id, 'entry'),
    arrowup: () => go(-1),
    k: () => go(-1),
    arrowdown: () => go(1),
    j: () => go(1),
    a: () => editor.add('code', editor.indexOf(id), 'cell'),
    b: () => addBelow('cell'),
    'd d': () => editor.remove(id),
    'i i': () => editor.runs.stop(),
    z: () => editor.travel('undoable', 'cell'),
    'ctrl-z': () => editor.travel('undoable', 'cell'),
    'shift-z': () => editor.travel('redoable', 'cell'),
    'ctrl-shift-z': () => editor.travel('redoable', 'cell'),
    m: () => editor.convert(id, 'prose'),
    y: () => editor.convert(id, 'code'),
    'ctrl-shift-arrowup': () => editor.move(id, -1),
    'ctrl-shift-arrowdown': () => editor.move(id, 1),
  };
  const afterRun: Record<string, () => void> = {
    'shift-enter': () => (editor.beside(id, 1) ? go(1) : addBelow('entry')),
    'ctrl-enter': () => editor.cell(id)?.kind === 'prose' && go(0),
    'alt-enter': () => addBelow('entry'),
  };

  return {
    // Before the editor, which has its own use for these.
    onKeyDownCapture(event) {
      const then = afterRun[chordOf(event)];
      if (!then) return;
      event.preventDefault();
      event.stopPropagation();
      if (editor.cell(id)?.kind !== 'prose') editor.run(id);
      then();
    },
    onKeyDown(event) {
      const chord = chordOf(event);
      if (chord === 'escape' && !event.defaultPrevented) editor.select(id, 'cell');
      if (event.target !== event.currentTarget) return;
      const isSecond = !event.repeat && event.timeStamp - last.current.timeMs < DOUBLE_PRESS_MS;
      const command = (isSecond && commands[`${last.current.chord} ${chord}`]) || commands[chord];
      last.current = { chord: command ? '' : chord, timeMs: event.timeStamp };
      if (!command) return;
      event.preventDefault();
      command();
    },
  };
}

function chordOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const held = [(ctrlKey || metaKey) && 'ctrl', altKey && 'alt', shiftKey && 'shift'];
  return [...held, key.toLowerCase()].filter(Boolean).join('-');
}
