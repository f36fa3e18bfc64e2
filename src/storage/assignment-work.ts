import { z } from 'zod';
import { foldId } from '../exercises/seed.ts';
import { isGiven } from './given-answer.ts';

const fields = z.record(z.string(), z.unknown());

/** An answer, with what decided the task that it was given to. */
const attemptSchema = z.object({
  exercise: z.string(),
  revision: z.string(),
  /** Folded. Null if all that is known is that the task was not this student's. */
  studentId: z.string().nullable(),
  /** Absent once it has been cleared, so that an answer to another version does not come back in its place. */
  answer: fields.optional(),
});

const copySchema = z.object({ id: z.string(), name: z.string(), answers: z.record(z.string(), fields) });

export const studentSchema = z.object({
  /** Stays the same when the id is corrected, so that another tab keeps its place. */
  key: z.string(),
  id: z.string(),
  name: z.string(),
  /** Oldest first. */
  attempts: z.array(attemptSchema),
  /** What the last file or text to leave or enter this browser held. */
  lastCopy: copySchema.optional(),
});

export type Attempt = z.output<typeof attemptSchema>;
/** A student's details and answers, as a submission holds them. */
export type WorkCopy = z.output<typeof copySchema>;
export type StudentWork = z.output<typeof studentSchema>;
export type Details = Pick<StudentWork, 'id' | 'name'>;

export function hasAnswers({ attempts }: StudentWork): boolean {
  return attempts.some(({ answer }) => answer);
}

/** The other ids, folded, under which a student gave answers before correcting them. */
export function formerIds({ id, attempts }: StudentWork): string[] {
  return [...new Set(attempts.flatMap(({ studentId }) => studentId ?? []))].filter((former) => former !== foldId(id));
}

function isSameSlot(a: Attempt, b: Attempt): boolean {
  return a.exercise === b.exercise && a.revision === b.revision && a.studentId === b.studentId;
}

/** Replaces only what was given under the same id and revision, so going back to either finds its answer again. */
export function withAttempts(student: StudentWork, added: readonly Attempt[]): StudentWork {
  const kept = student.attempts.filter((old) => !added.some((attempt) => isSameSlot(old, attempt)));
  return { ...student, attempts: [...kept, ...added] };
}

/** Takes another copy's answers to the exercises that this one leaves blank. With none, it gives `here` itself. */
export function withGapsFilled(here: StudentWork, other: StudentWork): StudentWork {
  const isGap = (attempt: Attempt): boolean =>
    !isGiven(here.attempts.findLast(({ exercise }) => exercise === attempt.exercise)?.answer) &&
    !here.attempts.some((old) => isSameSlot(old, attempt) && isGiven(old.answer));
  const added = other.attempts.filter((attempt) => isGiven(attempt.answer) && isGap(attempt));
  return added.length > 0 ? withAttempts(here, added) : here;
}
