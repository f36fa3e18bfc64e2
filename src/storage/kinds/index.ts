import type { Kind } from '../store/kind.ts';
import { ANSWERS } from './answers.ts';
import { DRAFT } from './draft.ts';
import { LAB_PATTERN } from './lab-pattern.ts';
import { LECTURE } from './lecture.ts';
import { LESSON_CELL } from './lesson-cell.ts';
import { MARKS } from './marks.ts';
import { NOTEBOOK } from './notebook.ts';
import { PRACTICE } from './practice.ts';

/** What the first release had stored and could not read either. It is kept as it was found. */
export const DAMAGED: Kind<unknown> = {
  name: 'damaged',
  version: 1,
  read: (data) => data,
  describe: (_, id) => ({ name: id, summary: 'It cannot be opened. A backup holds it as it was found.' }),
  pathOf: () => '/saved/',
};

/** Every kind of document, in the order in which My work lists them. A feature imports only its own. */
export const KINDS: readonly { readonly kind: Kind<unknown>; readonly heading: string }[] = [
  { kind: ANSWERS, heading: 'Answers to assignments' },
  { kind: NOTEBOOK, heading: 'Notebooks' },
  { kind: LAB_PATTERN, heading: 'Patterns from the lab' },
  { kind: PRACTICE, heading: 'Answers to exercises' },
  { kind: LESSON_CELL, heading: 'Code from the lessons' },
  { kind: DRAFT, heading: 'Assignments that you are setting' },
  { kind: MARKS, heading: 'Marking decisions' },
  { kind: LECTURE, heading: 'Lectures' },
  { kind: DAMAGED, heading: 'Damaged' },
];

export function kindNamed(name: string): Kind<unknown> | undefined {
  return KINDS.find(({ kind }) => kind.name === name)?.kind;
}
