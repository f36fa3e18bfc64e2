/**
 * In a file, each cell of the starter has a line that says which it is. It is text, and no metadata, so that it comes
 * through any program that keeps a notebook's cells at all.
 */
import { Refusal } from '../../../life/errors.ts';
import { isText, languageOf, type Notebook, type NotebookCell, type TextCell } from '../../../notebook/notebook.ts';
import type { Language } from '../../../sandbox/requests.ts';
import { idFor, nameIn, type Role, roleOf } from './starter.ts';

/** What a notebook is the answer to, and whose it is. */
export interface Address {
  readonly assignment: string;
  readonly exercise: string;
  readonly revision?: string;
  readonly student: { readonly id: string; readonly name: string };
}

const COMMENT: Record<Language, string> = { javascript: '//', python: '#' };
const WORDS = { answer: 'Your answer', given: 'Given', question: 'Question' };
const COVER = idFor('given', 'cover');

/** The ways to label code, an answer in prose, and prose of the instructor's, where it is not seen. */
const LABEL =
  /^[ \t]*(?:(?:#|\/\/) *|\*\*|\[\/\/\]: # \()(Your answer|Given|Question) \\?\[(?:([a-z\d-]+)\/([a-z\d-]+)\/)?([a-z\d-]+)\\?\](?::?\*\*:?|\)|: marking uses the original.*|:)?[ \t]*/gm;

/** With an address, the notebook can be handed in by itself: it gets a cover, and each label names the exercise. */
export function labelled(notebook: Notebook, address?: Address): Notebook {
  const path = address ? `${address.assignment}/${address.exercise}/` : '';
  const withLabel = (cell: NotebookCell): NotebookCell => {
    const role = roleOf(cell.id);
    if (!isText(cell) || role === 'own' || role === 'input') return cell;
    const label = `${WORDS[role]} [${role === 'answer' ? path : ''}${nameIn(cell.id)}]`;
    if (cell.kind === 'code') {
      const note = role === 'given' ? ': marking uses the original of this cell.' : '';
      return { ...cell, text: `${COMMENT[languageOf(notebook)]} ${label}${note}\n${cell.text}` };
    }
    const head = role === 'answer' ? `**${label}**` : `[//]: # (${label})`;
    return { ...cell, text: `${head}\n\n${cell.text}`.trimEnd() };
  };
  return { ...notebook, cells: [...(address ? [coverFor(address)] : []), ...notebook.cells].map(withLabel) };
}

function coverFor({ revision, student }: Address): TextCell {
  const lines = [
    'Keep the lines that say “Your answer”, and write beneath them. You may add cells.',
    '',
    `- Student id: ${student.id}`,
    `- Name: ${student.name}`,
    ...(revision ? [`- Revision: ${revision}`] : []),
  ];
  return { id: COVER, kind: 'prose', text: lines.join('\n') };
}

/** The cells of a file, each with the id that its label gives. Cells that were merged come apart again. */
export function unlabelled({ cells }: Notebook): NotebookCell[] {
  return cells.flatMap((cell): NotebookCell | NotebookCell[] => {
    const labels = isText(cell) ? [...cell.text.matchAll(LABEL)] : [];
    if (!isText(cell) || labels.length === 0) return cell;
    return labels.map(({ 0: whole, 1: words, 4: name = '', index }, place) => {
      const [role] = Object.entries(WORDS).find(([, each]) => each === words) ?? [];
      const above = place === 0 ? cell.text.slice(0, index) : '';
      const below = cell.text.slice(index + whole.length, labels[place + 1]?.index);
      const text = above + below.replace(cell.kind === 'code' ? /^\n/ : /^\n+/, '');
      return { ...cell, id: idFor(role as Role, name), text };
    });
  });
}

/** Nothing if the notebook was not made from a starter. The student's id and name may be blank. */
export function addressIn(notebook: Notebook): Address | undefined {
  const labels = notebook.cells.filter(isText).flatMap(({ text }) => [...text.matchAll(LABEL)]);
  const [, , assignment, exercise] = labels.find((label) => label[2]) ?? [];
  if (!assignment || !exercise) return undefined;
  // A script reads as one long stretch of prose, in which every answer would count as blank.
  if (labels.some(([label]) => /^\s*(#|\/\/)/.test(label)) && !notebook.cells.some(({ kind }) => kind === 'code'))
    throw new Refusal(
      'This is a script or an export, in which the cells cannot be told apart. The .ipynb file is needed.',
    );
  const cover = notebook.cells.filter(isText).find(({ text }) => /^\W*Student id\b/im.test(text))?.text ?? '';
  const field = (name: string): string =>
    (new RegExp(`^\\W*${name}[*_]*:(.*)`, 'im').exec(cover)?.[1] ?? '').replace(/^[\s*`]+|[\s*`]+$/g, '').slice(0, 200);
  const student = { id: field('Student id'), name: field('Name') };
  return { assignment, exercise, revision: field('Revision') || undefined, student };
}
