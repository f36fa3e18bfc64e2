import type { Assignment, AssignmentItem } from '../exercises/assignment.ts';
import { kindOf } from '../exercises/kinds/index.ts';
import { totalOf } from '../gradebook/score.ts';
import { countOf, listOf } from '../words/numbers.ts';

/** Gradescope keeps marks by hand apart from the autograder's, so a written answer's points are not among those. */
export function isWritten({ exercise }: AssignmentItem): boolean {
  return kindOf(exercise).markedBy === 'hand';
}

export function titleOf({ id, exercise }: AssignmentItem): string {
  return exercise.title ?? id;
}

export function pointsOf(points: number): string {
  return `${points} ${points === 1 ? 'point' : 'points'}`;
}

export function autograderPoints({ items }: Assignment): number {
  return totalOf(items.filter((item) => !isWritten(item)).map(({ points }) => points));
}

/** What the instructor must set in Gradescope for the points to add up. */
export function describeOutline(assignment: Assignment): string {
  const points = `Set its autograder points to ${autograderPoints(assignment)}.`;
  const written = assignment.items.filter(isWritten).map((item) => `“${titleOf(item)}” (${pointsOf(item.points)})`);
  if (written.length === 0) return points;
  return `${points} Turn on manual grading, and add ${countOf(written.length, 'question')} to its outline: ${listOf(written)}.`;
}
