import type { Assignment } from '../exercises/assignment.ts';
import type { CheckContext } from '../exercises/check/context.ts';
import { createMarker, type HandIn, type Intake, matchClass, noDecisions } from '../gradebook/index.ts';
import { listOf } from '../words/numbers.ts';
import { type Answered, type Report, reportOn, reportOnNothing } from './report.ts';
import { doubtAbout, hasIdOf, hasNameOf, type Submitter } from './submitters.ts';

const MOST_FILES_LISTED = 10;

/** Marks what one student or group uploaded. Once the context's signal aborts, what is left needs review. */
export async function markSubmission(
  assignment: Assignment,
  intake: Intake,
  submitters: readonly Submitter[],
  context: CheckContext,
): Promise<Report> {
  const decisions = noDecisions(assignment.id);
  const matching = matchClass(assignment, intake, undefined, decisions);
  const whoFits = (fits: typeof hasIdOf): (typeof matching.students)[number] | undefined =>
    matching.students.find(({ counted }) => counted && fits(counted.submission.student, submitters));
  const student = whoFits(hasIdOf) ?? whoFits(hasNameOf) ?? matching.students[0];
  if (!student?.counted) return reportOnNothing(whyNothing(assignment, intake));
  const { counted } = student;

  const marker = createMarker(context);
  const answers: Answered[] = [];
  for (const item of assignment.items) {
    const [one, alone] = [
      { ...assignment, items: [item] },
      { ...matching, students: [student] },
    ];
    const marking = await marker.mark(one, alone, decisions, { signal: context.signal }).catch((error) => {
      if (!context.signal?.aborted) throw error;
    });
    answers.push({ item, marked: marking?.students[0]?.answers[0] });
  }

  const passedOver = matching.students
    .flatMap(({ handIns }) => handIns)
    .filter(({ content }) => content !== counted.content);
  const doubts = [doubtAbout(counted.submission.student, submitters), describePassedOver(passedOver)];
  return reportOn(
    assignment,
    counted,
    answers,
    doubts.filter((doubt) => doubt !== undefined),
  );
}

function describePassedOver(handIns: readonly HandIn[]): string | undefined {
  if (handIns.length === 0) return undefined;
  const files = listOf(handIns.slice(0, MOST_FILES_LISTED).map(({ file }) => file));
  return `Only one file can count, so ${files} did not. If that is wrong, hand in the right one alone.`;
}

function whyNothing({ id }: Assignment, { handIns, unreadable }: Intake): string[] {
  const reasons = [
    ...handIns.map(({ file, submission }) => `${file}: It answers "${submission.assignment}", and this is "${id}".`),
    // These are worded for an instructor.
    ...unreadable.map(({ file, reason }) => `${file}: ${reason.replace(/( Ask|, or ask) for the file .*/, '')}`),
  ];
  return reasons.length > 0 ? reasons.slice(0, MOST_FILES_LISTED) : ['There is no file.'];
}
