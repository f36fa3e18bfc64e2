import stringify from 'fast-json-stable-stringify';
import type { AssignmentEntry } from '../../../../src/exercises/assignment.ts';
import type { Exercise } from '../../../../src/exercises/exercise-schema.ts';
import type { Written } from '../../../exercise/kinds/form.ts';
import { idOf, rowOf } from '../model/entries.ts';
import { freeId, idFromTitle } from '../model/ids.ts';
import type { ExerciseDraft } from './form.ts';
import { formOf } from './read-form.ts';
import { fieldsOf } from './write-exercise.ts';

/** The entry that a form makes for an assignment. A new one gets an id that neither it nor the bank has. */
export function entryOf(
  { form, original }: ExerciseDraft,
  entries: readonly AssignmentEntry[],
  bank: readonly Exercise[],
): AssignmentEntry {
  const fields = fieldsOf(form);
  const taken = [...entries.map(idOf), ...bank.map(({ id }) => id)];
  if (!original) return withoutBlanks({ id: freeId(idFromTitle(String(fields.title)), taken), ...fields, points: 1 });
  // The exercise may have been corrected elsewhere meanwhile, and an edit of the old one must not undo that.
  const isStillThere = entries.some((entry) => stringify(entry) === stringify(original));
  return { ...edited(original, fields), id: isStillThere ? original.id : freeId(idOf(original), taken) };
}

/** In the place of the entry with its id, or else at the end. */
export function withEntry(entries: readonly AssignmentEntry[], entry: AssignmentEntry): AssignmentEntry[] {
  const index = entries.findIndex((each) => idOf(each) === idOf(entry));
  return index < 0 ? [...entries, entry] : entries.with(index, entry);
}

/**
 * Only the fields that were changed are rewritten. An exercise's revision is a hash of how it is written, so mending
 * a hint must leave the rest as it was, or work already handed in would need review.
 */
function edited(original: AssignmentEntry, fields: Written): AssignmentEntry {
  const before = rowOf(original, []).item;
  const formBefore = before && formOf(before.exercise);
  const unedited = formBefore ? fieldsOf(formBefore) : {};
  const changes = Object.entries(fields).filter(([name, value]) => stringify([value]) !== stringify([unedited[name]]));
  if (changes.length === 0) return original;
  const { variants, ...shared } = original;
  const entry = withoutBlanks({
    ...shared,
    ...(variants as Written[] | undefined)?.[0],
    ...Object.fromEntries(changes),
  });
  // The forms do not show a near miss, and one for another question could not be mended.
  const asksTheSame = rowOf(entry, []).item?.revision === before?.revision;
  return asksTheSame ? entry : withoutBlanks({ ...entry, nearMiss: undefined });
}

function withoutBlanks(fields: Written): AssignmentEntry {
  return JSON.parse(JSON.stringify(fields));
}
