import { z } from 'zod';
import type { AssignmentEntry } from '../../../../src/exercises/assignment.ts';
import { EXERCISE_KINDS } from '../../../../src/exercises/exercise-schema.ts';
import type { Draft } from '../../../../src/storage/draft.ts';
import { BLANK_REQUIREMENTS, requirementsFormSchema } from './requirements-form.ts';

/** A code exercise is written in a file. */
export const FORM_KINDS = EXERCISE_KINDS.filter((kind) => kind !== 'code');

const cell = z.object({ x: z.int(), y: z.int() });

/** What the forms hold, finished or not. It has the fields of every kind, so a change of kind loses nothing. */
export const formSchema = z.object({
  kind: z.enum(FORM_KINDS),
  title: z.string(),
  prompt: z.string(),
  /** One to a line. */
  hints: z.string(),
  explanation: z.string(),
  turn: z.boolean(),
  columns: z.int(),
  rows: z.int(),
  cells: z.array(cell).readonly(),
  edges: z.enum(['plane', 'wrap', 'dead']),
  rule: z.string(),
  /** Whether a choice or a written question has a board. */
  showsBoard: z.boolean(),
  generations: z.int(),
  /** In place of a drawing: so many cells, scattered over a patch. */
  random: z.object({ columns: z.int(), rows: z.int(), cells: z.int() }).optional(),
  ask: z.array(z.enum(['kind', 'period', 'speed'])),
  require: requirementsFormSchema,
  region: cell.extend({ width: z.int(), height: z.int() }).optional(),
  changes: z.int(),
  gliders: z.int(),
  secretRule: z.string(),
  /** How many steps of the secret rule are shown. */
  pairs: z.int(),
  options: z.array(z.string()),
  rightOption: z.int().optional(),
  solution: z.object({ rle: z.string(), x: z.int().optional(), y: z.int().optional() }).optional(),
});

export type Form = z.output<typeof formSchema>;

/** An exercise that is being made, or edited if it has an `original`. */
export interface Work {
  readonly form: Form;
  readonly original?: AssignmentEntry;
}

const workSchema = z.object({ form: formSchema, original: z.looseObject({ id: z.string() }).optional() });

/** The exercise that is open in a draft. It is kept there so that a reload does not lose a drawing. */
export function workIn({ editing }: Draft): Work | undefined {
  return workSchema.safeParse(editing).data;
}

export interface FormProps {
  form: Form;
  onChange: (fields: Partial<Form>) => void;
}

export function blankForm(): Form {
  return {
    kind: 'predict',
    title: '',
    prompt: '',
    hints: '',
    explanation: '',
    turn: false,
    columns: 12,
    rows: 12,
    cells: [],
    edges: 'plane',
    rule: 'B3/S23',
    showsBoard: false,
    generations: 1,
    ask: ['kind'],
    require: BLANK_REQUIREMENTS,
    changes: 1,
    gliders: 2,
    secretRule: 'B36/S23',
    pairs: 1,
    options: ['', ''],
  };
}

export function hasBoard({ kind, showsBoard }: Form): boolean {
  return showsBoard || (kind !== 'choice' && kind !== 'text');
}

/** Whether the instructor draws the cells that the student is given. */
export function isDrawn(form: Form): boolean {
  return hasBoard(form) && form.kind !== 'build' && !(form.kind === 'predict' && form.random);
}

export function hasRequirements({ kind }: Form): boolean {
  return kind === 'build' || kind === 'complete' || kind === 'collide';
}

/** Whether a solution is a board, which only a person can find. */
export function isSolvedByHand(form: Form): boolean {
  return hasRequirements(form) || form.kind === 'reverse';
}

/** Turning an empty board would vary nothing. */
export function canTurn(form: Form): boolean {
  return isDrawn(form) && (form.cells.length > 0 || form.kind !== 'collide');
}
