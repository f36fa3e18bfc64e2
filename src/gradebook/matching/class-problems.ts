import type { Assignment } from '../../exercises/assignment.ts';
import { listOf } from '../../words/numbers.ts';
import type { Decisions } from '../decisions.ts';
import { groupBy } from '../group.ts';
import type { HandIn } from '../intake/intake.ts';
import type { DateOrder } from '../intake/written-time.ts';
import type { Gradebook } from '../lms/gradebook.ts';
import type { Problem } from '../problem.ts';
import { chosenAmong, sentAfter, undatedRivals } from './latest.ts';
import { labelOf, type MatchedStudent } from './matching.ts';
import { typedId } from './owners.ts';

const MOST_NAMES_LISTED = 5;

interface Setting {
  readonly assignment: Assignment;
  readonly gradebook?: Gradebook;
  readonly decisions: Decisions;
  readonly orders: readonly DateOrder[];
}

/** What shows only once every file has its owner. */
export function classProblems(
  students: readonly MatchedStudent[],
  rejected: readonly Problem[],
  setting: Setting,
): Problem[] {
  const { gradebook } = setting;
  const triedTo = new Set(rejected.map(({ student }) => student));
  const missing = students
    .filter(({ counted }) => !counted)
    .map((student): Problem => {
      const why = triedTo.has(student.key) ? 'what they sent could not be marked' : 'no submission was matched to them';
      const reason = `${labelOf(student)} is missing: ${why}. No mark is written for them.`;
      return { kind: 'missing', file: gradebook?.file ?? '', reason, student: student.key };
    });
  const drafters = new Set(gradebook?.roster.flatMap(({ key, isDraft }) => (isDraft ? [key] : [])));
  const drafts = students.flatMap(({ key, id, name, counted }): Problem[] => {
    if (!counted?.sender || !drafters.has(key)) return [];
    const reason = `The work of ${labelOf({ id, name })} is a draft in Moodle, and was never submitted. It is marked all the same.`;
    return [{ kind: 'draft', file: counted.file, reason, student: key, handIn: counted.key }];
  });
  return [
    ...idsUsedTwice(students),
    ...students.flatMap((student) => [...unclearDates(student, setting), ...secondSubmissions(student, setting)]),
    ...drafts,
    ...missing,
  ];
}

/** A date matters only where it decides which file counts, or whether that was late. */
function unclearDates(student: MatchedStudent, { assignment, orders }: Setting): Problem[] {
  const { key, handIns, counted, isUnsure, lateness } = student;
  const about = ({ file, sender }: HandIn, outcome: string): Problem => {
    const isReadable = orders.some((order) => sender?.time?.readings[order]);
    const fault = isReadable ? 'is ambiguous: the day or the month may come first' : 'cannot be read';
    return {
      kind: 'ambiguous-date',
      file,
      student: key,
      reason: `Its date, "${sender?.time?.text}", ${fault}. ${outcome}`,
    };
  };
  if (isUnsure) {
    const outcome = `${labelOf(student)} gets no mark until you say which of their files counts.`;
    return undatedRivals(handIns, orders).map((handIn) => ({ ...about(handIn, outcome), handIn: handIn.key }));
  }
  return counted?.sender?.time && assignment.due && lateness === 'unknown'
    ? [about(counted, `It is not known whether ${labelOf(student)} was late.`)]
    : [];
}

function secondSubmissions(student: MatchedStudent, { decisions, orders }: Setting): Problem[] {
  const { handIns, counted, isUnsure } = student;
  if (!counted || isUnsure) return [];
  return handIns
    .filter((other) => other !== counted)
    .map((other) => {
      const why = chosenAmong(handIns, decisions) ? 'as you chose' : whyLatest(counted, other, orders);
      const reason = `${labelOf(student)} has a second submission. This one was not marked: "${counted.file}" counted, ${why}.`;
      return { kind: 'second-submission', file: other.file, reason, student: student.key, handIn: other.key };
    });
}

function whyLatest(counted: HandIn, other: HandIn, orders: readonly DateOrder[]): string {
  if (counted.sender && !other.sender) return 'since it came through the LMS';
  if (orders.every((order) => sentAfter(counted, other, order) > 0)) return 'since the LMS received it later';
  return counted.batch > other.batch
    ? 'since it was added later'
    : 'since it is last by name; nothing says which is later';
}

function idsUsedTwice(students: readonly MatchedStudent[]): Problem[] {
  const counted = students.flatMap((student) => (student.counted ? [{ student, handIn: student.counted }] : []));
  // The members of a group share one file.
  const uses = [...groupBy(counted, ({ handIn }) => handIn).values()].map(([first]) => first);
  return [...groupBy(uses, ({ handIn }) => typedId(handIn)).values()]
    .filter(({ length }) => length > 1)
    .flatMap((group) => {
      const names = group.slice(0, MOST_NAMES_LISTED).map(({ student }) => labelOf(student));
      const users = listOf(group.length > names.length ? [...names, `${group.length - names.length} more`] : names);
      return group.map(({ student, handIn }): Problem => {
        const reason = `The id "${handIn.submission.student.id}" is used ${group.length > 2 ? 'more than once' : 'twice'}: by ${users}.`;
        return { kind: 'id-used-twice', file: handIn.file, reason, student: student.key, handIn: handIn.key };
      });
    });
}
