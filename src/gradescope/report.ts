import type { Assignment, AssignmentItem } from '../exercises/assignment.ts';
import { answerIn } from '../exercises/submission.ts';
import type { HandIn, MarkedAnswer } from '../gradebook/index.ts';
import { labelOf } from '../gradebook/matching/matching.ts';
import { roundScore, totalOf } from '../gradebook/score.ts';
import { listOf } from '../words/numbers.ts';
import { autograderPoints, isWritten, pointsOf, titleOf } from './outline.ts';

/** What an instructor searches a class's results for. */
const FLAG = 'NEEDS REVIEW';
const OUT_OF_TIME = 'The time for marking ran out before this answer was checked.';

/** An entry of `tests` in Gradescope's `results.json`. */
interface Test {
  readonly name: string;
  readonly number?: string;
  readonly score?: number;
  readonly max_score?: number;
  readonly status?: 'passed' | 'failed';
  readonly output: string;
  readonly visibility: 'visible' | 'after_published';
}

export interface Report {
  /** `results.json`. Gradescope hides its score from the student for as long as it hides any test. */
  readonly results: { readonly score: number; readonly output: string; readonly tests: readonly Test[] };
  /** For standard output, which staff alone see. */
  readonly log: readonly string[];
}

export interface Answered {
  readonly item: AssignmentItem;
  /** Absent if the time ran out. */
  readonly marked?: MarkedAnswer;
}

/** Stated, and not left to Gradescope's defaults: by those, a file's name in `output` would be read as HTML. */
const SETTINGS = {
  output_format: 'text',
  test_output_format: 'text',
  test_name_format: 'text',
  visibility: 'visible',
  stdout_visibility: 'hidden',
} as const;

export function reportOnNothing(reasons: readonly string[]): Report {
  const mend = 'Nothing could be marked. Download your answers from the assignment page, and hand in that file.';
  const output = [mend, ...reasons].join('\n');
  const tests: Test[] = [{ name: 'Your file', status: 'failed', output, visibility: 'visible' }];
  return { results: { ...SETTINGS, score: 0, output: `${FLAG}. ${mend}`, tests }, log: [mend, ...reasons] };
}

/** What a student sees at once says nothing that depends on whether a withheld answer is right. */
export function reportOn(
  assignment: Assignment,
  handIn: HandIn,
  answers: readonly Answered[],
  doubts: readonly string[],
): Report {
  const automatic = answers.filter(({ item }) => !isWritten(item));
  const outOf = autograderPoints(assignment);
  const score = roundScore(totalOf(automatic.map(({ marked }) => marked?.score ?? 0)), outOf);
  const listing = (words: string, fits: (answered: Answered) => unknown): string[] => {
    const titles = answers.filter(fits).map(({ item }) => titleOf(item));
    return titles.length > 0 ? [`${words}: ${listOf(titles)}.`] : [];
  };
  const output = [
    `Received ${handIn.file}, the work of ${labelOf(handIn.submission.student)}.`,
    ...doubts.map((doubt) => `${FLAG}. ${doubt}`),
    ...listing('Not answered', ({ marked }) => marked?.status === 'unanswered'),
    ...listing(
      'Changed since you answered, so open the newest link and hand in again',
      ({ marked }) => marked?.otherRevision && marked.status === 'needs-review',
    ),
    ...listing('Not in the score until your instructor has looked', (each) => isShown(each) && isWaiting(each)),
    ...listing('Marked by hand, apart from this score', ({ item }) => isWritten(item)),
    ...listing('Shown when the marks are published', (each) => !isShown(each)),
  ].join('\n');
  const log = [
    `${labelOf(handIn.submission.student)}: ${score} out of ${outOf}`,
    ...doubts.map((doubt) => `${FLAG}. ${doubt}`),
    ...automatic.map(
      (each) => `${each.item.id}: ${isWaiting(each) ? `${FLAG}. ` : ''}${each.marked?.feedback ?? OUT_OF_TIME}`,
    ),
  ];
  const tests = answers.map((each, index) => ({ number: `${index + 1}`, ...testOf(each, handIn) }));
  return { results: { ...SETTINGS, score, output, tests }, log };
}

function isShown({ item }: Answered): boolean {
  return isWritten(item) || item.feedback === 'instant';
}

function isWaiting({ item, marked }: Answered): boolean {
  return !isWritten(item) && (marked?.score ?? null) === null;
}

function testOf(answered: Answered, { submission }: HandIn): Test {
  const { item, marked } = answered;
  const [name, visibility] = [titleOf(item), isShown(answered) ? 'visible' : 'after_published'] as const;
  if (isWritten(item)) {
    // The text is here for the marker, who would otherwise have to find it in the JSON.
    const { text } = Object(answerIn(submission, item.id));
    const output = typeof text === 'string' && text.trim() ? text : 'Not answered.';
    return { name: `${name} (${pointsOf(item.points)}, marked by hand)`, output, visibility };
  }
  const max_score = item.points;
  if (!marked || marked.score === null) {
    const why = marked ? feedbackOn(item, marked) : OUT_OF_TIME;
    const output = `This is not marked as wrong. It counts as 0 only until your instructor has marked it.\n${why}`;
    return { name: `${name} (${FLAG})`, score: 0, max_score, status: 'failed', output, visibility };
  }
  const [score, status] = [
    roundScore(marked.score, max_score),
    marked.result.credit === 1 ? 'passed' : 'failed',
  ] as const;
  return { name, score, max_score, status, output: feedbackOn(item, marked), visibility };
}

/** The checker's feedback on code ends with a failing case and its right result, which comes from the solution. */
function feedbackOn({ exercise }: AssignmentItem, { feedback, result }: MarkedAnswer): string {
  const missed = result.findings.filter(({ met }) => !met);
  if (exercise.kind !== 'code' || missed.length === 0) return feedback;
  return missed.map(({ requirement, detail = '' }) => `Not met: ${requirement}. ${detail}`.trim()).join('\n');
}
