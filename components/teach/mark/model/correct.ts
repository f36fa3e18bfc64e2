import type { Assignment, AssignmentFile } from '../../../../src/exercises/assignment.ts';
import { type Decision, decide } from '../../../../src/gradebook/decide.ts';
import { departureOf, keyOf } from '../../../../src/gradebook/marking/answer-key.ts';
import { keepCorrection } from '../../compose/saved-drafts.ts';
import { inMarkingRoom } from './marking-room.ts';
import { changeDecisions } from './saved-decisions.ts';

/**
 * Checks another version of the assignment in hand, and records it as the one to mark under. A file that is known to
 * be older is opened but not recorded, so that the page asks about it.
 */
export async function openCorrected(before: Assignment, source: File | AssignmentFile): Promise<Assignment> {
  const after = await inMarkingRoom((room) => room.openAssignment(source));
  if (after.id !== before.id)
    throw new Error(`It is another assignment: its id is "${after.id}", and not "${before.id}".`);
  changeDecisions(after.id, (decisions) =>
    source instanceof File && departureOf(keyOf(after.file), decisions.keys).outdated.length > 0
      ? decisions
      : [before, after].map(({ file }): Decision => ({ kind: 'key', key: keyOf(file) })).reduce(decide, decisions),
  );
  return after;
}

/** A correction made on the page is kept with the instructor's assignments, and applies to the answers already given. */
export async function makeCorrection(before: Assignment, file: AssignmentFile): Promise<Assignment> {
  const after = await openCorrected(before, file);
  keepCorrection(before.file, after.file);
  const accepted = before.items
    .filter(({ id, revision }) => after.items.some((item) => item.id === id && item.revision !== revision))
    .map(({ id, revision }): Decision => ({ kind: 'accept', exercise: id, revision, on: true }));
  changeDecisions(after.id, (decisions) => accepted.reduce(decide, decisions));
  return after;
}
