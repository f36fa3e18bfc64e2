import { z } from 'zod';
import { parseOrRefuse } from '../input/content-error.ts';

export const SUBMISSION_FORMAT = 'gliderbook-submission';
export const MAX_ASSIGNMENT_ID_LENGTH = 200;

const submissionSchema = z.object({
  format: z.literal(SUBMISSION_FORMAT, 'this is not a Gliderbook submission'),
  version: z.literal(1, 'this release reads version 1. Use a newer Gliderbook'),
  assignment: z.string().max(MAX_ASSIGNMENT_ID_LENGTH),
  student: z.object({
    id: z.string('give the id as text, in quotes').trim().min(1).max(200),
    name: z.string().max(500).default(''),
  }),
  /** Each is checked on its own, so that one unreadable answer does not cost the rest. */
  answers: z.record(z.string(), z.unknown()),
});

/** What a student hands in: answers, and no marks. Any other field is dropped. */
export type Submission = z.output<typeof submissionSchema>;

export function readSubmission(data: unknown, where: string): Submission {
  return parseOrRefuse(submissionSchema, data, where);
}

export function answerIn({ answers }: Submission, exerciseId: string): unknown {
  return Object.hasOwn(answers, exerciseId) ? answers[exerciseId] : undefined;
}

/** The revision of the exercise that an answer was given to. An answer without one is for the current revision. */
export function revisionIn(answer: unknown): string | undefined {
  const revision = typeof answer === 'object' && answer && 'revision' in answer ? answer.revision : undefined;
  if (revision === undefined || revision === null) return undefined;
  // String() would call an object's own toString, which a file can set to anything.
  return typeof revision === 'object' ? 'unreadable' : String(revision);
}
