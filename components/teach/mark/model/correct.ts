import type { Assignment, AssignmentFile } from '../../../../src/exercises/assignment.ts';
import { type Decision, decide } from '../../../../src/gradebook/decide.ts';
import { departureOf, keyOf } from '../../../../src/gradebook/marking/answer-key.ts';
import { keepCorrection } from '../../compose/saved-drafts.ts';
import { inMarkingWorker } from './in-marking-worker.ts';
import { changeDecisions } from './saved-decisions.ts';

/** It is called in the same turn as the decisions change, so that no render sees the one without the other. */
type MarkWith = (assignment: Assignment) => void;

async function openVersionOf({ id }: Assignment, source: File | AssignmentFile): Promise<Assignment> {
  const opened = await inMarkingWorker((worker) => worker.openAssignment(source));
  if (opened.id !== id) throw new Error(`It is another assignment: its id is "${opened.id}", and not "${id}".`);
  return opened;
}

function keysOf(...versions: Assignment[]): Decision[] {
  return versions.map(({ file }) => ({ kind: 'key', key: keyOf(file) }));
}

/** Takes up another version of the assignment. A file that is known to be older is not recorded, so the page asks. */
export async function openCorrected(
  before: Assignment,
  source: File | AssignmentFile,
  markWith: MarkWith,
): Promise<void> {
  const after = await openVersionOf(before, source);
  changeDecisions(after.id, (decisions) =>
    source instanceof File && departureOf(keyOf(after.file), decisions.keys).outdated.length > 0
      ? decisions
      : keysOf(before, after).reduce(decide, decisions),
  );
  markWith(after);
}

/** A correction made on the page is kept with the instructor's assignments, and applies to the answers already given. */
export async function makeCorrection(before: Assignment, file: AssignmentFile, markWith: MarkWith): Promise<void> {
  const after = await openVersionOf(before, file);
  const accepted = before.items
    .filter(({ id, revision }) => after.items.some((item) => item.id === id && item.revision !== revision))
    .map(({ id, revision }): Decision => ({ kind: 'accept', exercise: id, revision, on: true }));
  keepCorrection(before.file, after.file);
  changeDecisions(after.id, (decisions) => [...keysOf(before, after), ...accepted].reduce(decide, decisions));
  markWith(after);
}
