import { z } from 'zod';
import type { AssignmentEntry } from '../../../../src/exercises/assignment.ts';
import { EXERCISE_KINDS, type ExerciseKind, kindOf, takes } from '../../../../src/exercises/kinds/index.ts';
import type { Draft } from '../../../../src/storage/draft.ts';
import { type KindForm, sketchSchema } from '../../../exercise/kinds/form.ts';
import { FORMS } from '../../../exercise/kinds/forms.ts';
import { BLANK_REQUIREMENTS, requirementsFormSchema } from './requirements-form.ts';

export const FORM_KINDS = EXERCISE_KINDS.filter((kind) => FORMS[kind]);

/** What the forms hold, finished or not. It has the fields of every kind, so a change of kind loses nothing. */
const formSchema = sketchSchema.extend({
  ...(Object.assign({}, ...FORM_KINDS.map((kind) => kindFormOf({ kind }).own?.shape)) as object),
  kind: z.enum(FORM_KINDS).default('predict'),
  title: z.string().default(''),
  prompt: z.string().default(''),
  /** One to a line. */
  hints: z.string().default(''),
  explanation: z.string().default(''),
  turn: z.boolean().default(false),
  /** For a kind whose board is optional. */
  showsBoard: z.boolean().default(false),
  require: requirementsFormSchema.default(BLANK_REQUIREMENTS),
});

export type Form = z.output<typeof formSchema>;

/** An exercise that is being made, or edited if it has an `original`. */
export interface ExerciseDraft {
  readonly form: Form;
  readonly original?: AssignmentEntry;
}

const workSchema = z.object({ form: formSchema, original: z.looseObject({ id: z.string() }).optional() });

/** The exercise that is open in a draft. It is kept there so that a reload does not lose a drawing. */
export function workIn({ editing }: Draft): ExerciseDraft | undefined {
  return workSchema.safeParse(editing).data;
}

export interface FormProps {
  form: Form;
  onChange: (fields: Partial<Form>) => void;
}

export function blankForm(): Form {
  return formSchema.parse({});
}

/** For one of `FORM_KINDS`. */
export function kindFormOf({ kind }: { kind: ExerciseKind }): KindForm<ExerciseKind, object> {
  return FORMS[kind] as KindForm<ExerciseKind, object>;
}

export function hasBoard(form: Form): boolean {
  return takes(form, 'board') && (form.showsBoard || !kindFormOf(form).board?.isOptional);
}

/** Whether the instructor draws the cells that the student is given. */
export function isDrawn(form: Form): boolean {
  return hasBoard(form) && !kindFormOf(form).board?.isBlank?.(form);
}

export function hasSetting(form: Form, setting: 'edges' | 'rule'): boolean {
  return !kindFormOf(form).board?.without?.includes(setting);
}

/** Whether a solution is a board, which only a person can find. */
export function isSolvedByHand(form: Form): boolean {
  return takes(form, 'solution') && kindOf(form).drawing !== undefined;
}

/** Turning a board that may stay empty would vary nothing, unless it has a region. */
export function canTurn(form: Form): boolean {
  return isDrawn(form) && (form.cells.length > 0 || !kindFormOf(form).board?.mayBeEmpty || takes(form, 'region'));
}
