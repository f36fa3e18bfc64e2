import type { AssignmentItem } from '../../exercises/assignment.ts';
import { kindOf } from '../../exercises/kinds/index.ts';
import type { Result } from '../../exercises/result.ts';
import type { Decisions, HandMark } from '../decisions.ts';
import { fingerprintOf } from '../fingerprint.ts';
import { roundScore, tidyScore } from '../score.ts';
import type { MarkedAnswer } from './marking.ts';

type Checked = Pick<MarkedAnswer, 'seed' | 'answer' | 'result' | 'otherRevision'>;

/** An answer's mark. Dropping goes before credit for everyone, that before a mark by hand, and that before the checker. */
export function settle(
  { id, points, exercise }: AssignmentItem,
  checked: Checked,
  ownMarks: readonly HandMark[],
  decisions: Decisions,
): MarkedAnswer {
  const { result } = checked;
  const marks = ownMarks.filter((mark) => mark.exercise === id);
  const handMark = marks.findLast(({ answer }) => answer === fingerprintOf(checked.answer));
  const base = { ...checked, id, points, maxScore: points, handMark, status: 'marked' as const };
  const comment = handMark?.comment.trim();

  if (decisions.dropped.includes(id)) {
    return {
      ...base,
      decidedBy: 'drop',
      score: 0,
      maxScore: 0,
      feedback: 'This exercise was dropped, and does not count.',
    };
  }
  if (decisions.credited.includes(id)) {
    const feedback = lines(
      handMark?.score === undefined && comment,
      'Everyone was given full marks for this exercise.',
    );
    return { ...base, decidedBy: 'credit', score: points, feedback };
  }
  if (handMark?.score !== undefined) {
    const hasExplanation = result.credit !== null || kindOf(exercise).markedBy === 'engine';
    return {
      ...base,
      decidedBy: 'hand',
      score: handMark.outOf > 0 ? tidyScore((handMark.score / handMark.outOf) * points) : 0,
      feedback: lines(comment || 'Marked by the instructor.', hasExplanation && `The checker said: ${result.feedback}`),
      checkerChanged: hasCheckerChanged(handMark, result, decisions),
    };
  }
  const staleMark = handMark ? undefined : marks.at(-1);
  if (staleMark?.score !== undefined) {
    const feedback = 'This answer has changed since it was marked by hand.';
    return { ...base, decidedBy: 'checker', status: 'needs-review', score: null, feedback, staleMark };
  }
  const score = result.credit === null ? null : tidyScore(result.credit * points);
  const feedback = lines(comment, result.feedback);
  return { ...base, decidedBy: 'checker', status: result.status, score, feedback, staleMark };
}

/** Whether the checker has changed its result since a mark was given, to one that the mark does not agree with. */
function hasCheckerChanged(mark: HandMark, { credit }: Result, { keys }: Decisions): boolean {
  const { score = 0, outOf, checker, comment, exercise } = mark;
  if (credit !== null && roundScore(credit * outOf) === roundScore(score)) return false;
  if (checker !== undefined) return checker !== credit;
  // A mark from a version 1 file does not say what the checker gave, and may be only the checker's own, with a comment.
  if (credit === null) return false;
  const wasCorrected = new Set(keys.map(({ exercises }) => exercises[exercise])).size > 1;
  return wasCorrected || (comment !== '' && (score === outOf || score < credit * outOf));
}

function lines(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}
