import { Refusal } from '../../../life/errors.ts';
import { withoutInputs } from '../../../notebook/jupyter/inputs.ts';
import { isText, languageOf, type Notebook, type NotebookCell, type TextCell } from '../../../notebook/notebook.ts';
import { readNotebook } from '../../../notebook/read.ts';
import { runnable } from '../../../notebook/runs.ts';
import { writeNotebook } from '../../../notebook/write.ts';
import { LANGUAGES } from '../code/languages.ts';
import { labelled, unlabelled } from './labels.ts';
import type { NotebookFields } from './schema.ts';
import { idFor, roleOf, starterOf } from './starter.ts';

/** A student's notebook, put back into the shape of its starter. */
export interface Work {
  /** The instructor's cells as they were written, the answers in their places, and the student's own cells among them. */
  readonly notebook: Notebook;
  readonly starter: Notebook;
  /** Whether the file had other code in one of the instructor's cells. */
  readonly hasEditedGiven: boolean;
  /** Whether the file had any of the starter's cells at all. */
  readonly isFromStarter: boolean;
}

export function writeWork(notebook: Notebook): string {
  return writeNotebook(labelled(notebook));
}

export function readWork(task: NotebookFields, text: string): Work {
  return workIn(task, readNotebook(text, 'The notebook').notebook);
}

export function workIn(task: NotebookFields, file: Notebook): Work {
  const hasCode = file.cells.some(({ kind }) => kind === 'code');
  const language = hasCode ? languageOf(file) : (task.languages[0] ?? 'javascript');
  if (!task.languages.includes(language))
    throw new Refusal(`The notebook is in ${LANGUAGES[language].label}, which this exercise does not take.`);
  const starter = starterOf(task, language);
  const found = identified(withoutSpoiltInputs(unlabelled(file), starter.cells), starter.cells);
  const own = placed(found, starter.cells);
  const ownBefore = (index: number): NotebookCell[] =>
    own.flatMap(({ cell, before }) => (before === index ? cell : []));

  let hasEditedGiven = false;
  const cells = starter.cells.flatMap((original, index) => {
    const theirs = found.find(({ id }) => id === original.id);
    const role = roleOf(original.id);
    if (role === 'given' && original.kind === 'code' && theirs && !readsAlike(theirs, original)) hasEditedGiven = true;
    // If an answer's label has gone, its code is among the student's own, and the starter must not replace that.
    const kept = role === 'answer' ? (theirs ?? { ...original, text: '' }) : (role === 'input' && theirs) || original;
    return [...ownBefore(index), kept];
  });
  const notebook = { ...starter, cells: [...cells, ...ownBefore(starter.cells.length)] };
  return { notebook, starter, hasEditedGiven, isFromStarter: own.length < found.length };
}

/** What the student wrote for a question: its own cell, and any prose that they added straight before or after it. */
export function writtenFor(id: string, notebook: Notebook): string {
  return proseFor(id, notebook)
    .map(({ text }) => text.trim())
    .filter(Boolean)
    .join('\n\n');
}

function proseFor(id: string, notebook: Notebook): TextCell[] {
  return cellsUnder(id, notebook).filter(({ kind }) => kind === 'prose');
}

/** From a question to the instructor's next cell. */
export function cellsUnder(id: string, { cells }: Notebook): TextCell[] {
  const start = cells.findIndex((cell) => cell.id === idFor('question', id)) + 1;
  const isNext = (cell: NotebookCell, at: number): boolean =>
    at >= start && roleOf(cell.id) !== 'own' && cell.id !== idFor('answer', id);
  const end = cells.findIndex(isNext);
  return cells.slice(start, end < 0 ? undefined : end).filter(isText);
}

/** A notebook with the written answers of its twin in the other language. */
export function withProseOf(task: NotebookFields, twin: Notebook, notebook: Notebook): Notebook {
  let { cells } = notebook;
  for (const { id } of task.cells.filter((cell) => 'question' in cell)) {
    const [text, old] = [writtenFor(id, twin), proseFor(id, notebook) as NotebookCell[]];
    if (text === writtenFor(id, notebook)) continue;
    cells = cells.flatMap((cell) =>
      cell.id === idFor('answer', id) ? { ...cell, text } : old.includes(cell) ? [] : cell,
    );
  }
  return { ...notebook, cells };
}

/** The cells that run and are the student's doing, without their ids. */
export function ownCodeIn({ notebook, starter }: Pick<Work, 'notebook' | 'starter'>): object[] {
  const isTheirs = ({ id }: NotebookCell): boolean =>
    roleOf(id) === 'own' || (roleOf(id) === 'answer' && !isUntouched(id, { notebook, starter }));
  return runnable(notebook)
    .filter(isTheirs)
    .map(({ id, ...cell }) => cell);
}

export function isUntouched(id: string, { notebook, starter }: Pick<Work, 'notebook' | 'starter'>): boolean {
  const [now, before] = [notebook, starter].map(({ cells }) =>
    Object(cells.find((cell) => cell.id === id)).text.trim(),
  );
  return !now || now === before;
}

/** Whether a cell or a question that carries marks is as the starter had it. */
export function hasBlanks(task: NotebookFields, text: string): boolean {
  const work = readWork(task, text);
  return task.cells.some(
    (cell) =>
      'id' in cell &&
      cell.weight !== 0 &&
      ('question' in cell ? !writtenFor(cell.id, work.notebook) : isUntouched(idFor('answer', cell.id), work)),
  );
}

/** A board or a slider that was edited into plain code would otherwise run, and take the place of the instructor's. */
function withoutSpoiltInputs(cells: readonly NotebookCell[], starter: readonly NotebookCell[]): NotebookCell[] {
  const lost = starter.flatMap((input) =>
    isText(input) || cells.some((cell) => resembles(cell, input)) ? [] : input.name,
  );
  return cells.flatMap((cell) => {
    if (cell.kind !== 'code') return cell;
    const text = withoutInputs(cell.text, lost);
    return text === cell.text ? cell : text.trim() || roleOf(cell.id) !== 'own' ? { ...cell, text } : [];
  });
}

/** Gives each cell the id of the starter's cell that it is, or else one of its own. A label counts once. */
function identified(cells: readonly NotebookCell[], starter: readonly NotebookCell[]): NotebookCell[] {
  const labels = new Set(cells.map(({ id }) => id));
  const free = new Map(starter.map((cell) => [cell.id, cell]));
  const unlabelledAs = (cell: NotebookCell): NotebookCell | undefined =>
    [...free.values()].find((each) => !labels.has(each.id) && roleOf(each.id) !== 'answer' && resembles(cell, each));
  return cells.flatMap((cell, index): NotebookCell[] => {
    const asOwn = { ...cell, id: idFor('own', index) };
    const original = roleOf(cell.id) === 'own' ? unlabelledAs(cell) : free.get(cell.id);
    // In Jupyter one stray key makes prose of code, or code of prose.
    const isRetyped = original && roleOf(cell.id) === 'answer';
    if (!original || (original.kind !== cell.kind && !isRetyped)) {
      const isRetired = roleOf(cell.id) === 'given' && !starter.some(({ id }) => id === cell.id);
      return isRetired ? [] : [asOwn];
    }
    free.delete(original.id);
    const known = { ...cell, id: original.id, kind: original.kind } as NotebookCell;
    // An answer may have been typed into the question's cell.
    const added = roleOf(original.id) === 'question' ? linesAdded(cell, original) : '';
    return added ? [known, { id: asOwn.id, kind: 'prose', text: added }] : [known];
  });
}

/**
 * Each of the student's own cells goes before the first of the starter's that it came before in the file. One of the
 * instructor's that has been moved past an answer is no guide.
 */
function placed(
  found: readonly NotebookCell[],
  starter: readonly NotebookCell[],
): { cell: NotebookCell; before: number }[] {
  const places = new Map(starter.map(({ id }, index) => [id, index]));
  const answers = found.map(({ id }) => (roleOf(id) === 'answer' ? (places.get(id) ?? -1) : -1));
  return found.flatMap((cell, index) => {
    if (roleOf(cell.id) !== 'own') return [];
    const lastAnswer = Math.max(-1, ...answers.slice(0, index));
    const guides = found.slice(index).flatMap(({ id }) => {
      const place = places.get(id) ?? -1;
      return roleOf(id) === 'answer' || place > lastAnswer ? place : [];
    });
    return { cell, before: Math.min(starter.length, ...guides) };
  });
}

const linesOf = (cell: NotebookCell): string[] =>
  isText(cell) ? cell.text.split('\n').flatMap((line) => line.trim() || []) : [];

function readsAlike(a: NotebookCell, b: NotebookCell): boolean {
  return linesOf(a).join('\n') === linesOf(b).join('\n');
}

function linesAdded(cell: NotebookCell, original: NotebookCell): string {
  const known = new Set(['', ...linesOf(original)]);
  const lines = isText(cell) ? cell.text.split('\n') : [];
  return lines.filter((line) => !known.has(line.trim())).join('\n');
}

/** Whether a cell with no label is this one of the instructor's: code that is mostly the same, or the very same prose. */
function resembles(cell: NotebookCell, original: NotebookCell): boolean {
  if (cell.kind !== original.kind) return false;
  if (!isText(cell) || !isText(original)) return Object(cell).name === Object(original).name;
  if (cell.kind === 'prose') return readsAlike(cell, original);
  const [theirs, ours] = [linesOf(cell), linesOf(original)];
  return 2 * ours.filter((line) => theirs.includes(line)).length > Math.max(theirs.length, ours.length);
}
