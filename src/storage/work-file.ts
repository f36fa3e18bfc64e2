import { z } from 'zod';
import type { Assignment } from '../exercises/assignment.ts';
import { ANSWER_FORMATS } from '../exercises/kinds/index.ts';
import { foldId } from '../exercises/seed.ts';
import { readSubmission, revisionIn, SUBMISSION_FORMAT, type Submission } from '../exercises/submission.ts';
import { ContentError } from '../input/content-error.ts';
import type { Attempt, WorkCopy } from './assignment-work.ts';
import { BACKUP_FORMAT } from './backup.ts';

/** Room for over thirty of the longest written answers. */
export const MAX_WORK_BYTES = 2_000_000;

/** Any kind will do, since the instructor may have changed an exercise's kind after it was answered. */
const answerSchema = z.union(ANSWER_FORMATS.map(({ schema, saved }) => saved ?? schema));

function submissionOf(assignment: string, { id, name, answers }: WorkCopy): Submission {
  return { format: SUBMISSION_FORMAT, version: 1, assignment, student: { id, name }, answers };
}

export function workFileName(assignment: string, studentId: string): string {
  return `${assignment.slice(0, 60)}-${studentId.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60)}.json`;
}

export function formatWorkFile(assignment: string, copy: WorkCopy): string {
  return `${JSON.stringify(submissionOf(assignment, copy), null, 2)}\n`;
}

/**
 * The same JSON, with an escape for all that a rich text box might collapse, wrap, take for markup, turn into a link
 * or encode wrongly: spaces, angle brackets, ampersands, slashes, and anything that is not ASCII.
 */
export function formatWorkText(assignment: string, copy: WorkCopy): string {
  return JSON.stringify(submissionOf(assignment, copy)).replace(
    /[^!-~]|[<>&'/@*]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Reads a student's own file or text back, or refuses it with the cause. */
export function readWork(text: string, assignment: Assignment, where: string): WorkCopy {
  refuseOversized(text.length, where);
  const data = parseJson(text, where);
  if (Object(data).format === BACKUP_FORMAT)
    throw new ContentError(where, 'this is a backup of all your work. Load it under My work, and then come back here.');
  const submission = readSubmission(data, where);
  if (submission.assignment !== assignment.id) {
    throw new ContentError(
      where,
      `this is work for the assignment "${submission.assignment}", and the one open here is "${assignment.id}". Open its own link, and load it there.`,
    );
  }
  const given = Object.entries(submission.answers).filter(([, answer]) => answer !== null);
  const answers = given.map(([exercise, written]) => {
    const answer = answerSchema.safeParse(written).data;
    if (!answer) throw new ContentError(where, `its answer to "${exercise.slice(0, 80)}" is damaged.`);
    const revision = revisionIn(written) ?? assignment.items.find(({ id }) => id === exercise)?.revision ?? '';
    const { otherVariant } = written as { otherVariant?: unknown };
    return [exercise, { ...answer, revision, ...(otherVariant === true && { otherVariant }) }];
  });
  return { ...submission.student, answers: Object.fromEntries(answers) };
}

export function refuseOversized(bytes: number, where: string): void {
  if (bytes <= MAX_WORK_BYTES) return;
  throw new ContentError(where, `this is over ${MAX_WORK_BYTES / 1e6} MB, which is far more than this page writes.`);
}

export function attemptsIn({ id, answers }: WorkCopy): Attempt[] {
  return Object.entries(answers).map(([exercise, { revision, otherVariant, ...answer }]) => ({
    exercise,
    revision: String(revision),
    studentId: otherVariant ? null : foldId(id),
    answer,
  }));
}

function parseJson(text: string, where: string): unknown {
  // Text that has been through mail may be wrapped anywhere, and have a greeting round it. No JSON string holds a line break.
  const json = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1).replace(/[\r\n]/g, '');
  try {
    return JSON.parse(json);
  } catch {
    throw new ContentError(
      where,
      text.includes(SUBMISSION_FORMAT)
        ? 'this work is cut short or damaged. Download or copy it again, whole.'
        : 'this is not work from this page. Use the .json file that it gave you, or its text.',
    );
  }
}
