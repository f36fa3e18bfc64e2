import { z } from 'zod';
import { foldId } from '../exercises/seed.ts';
import type { Submission } from '../exercises/submission.ts';
import { namesAgree } from '../gradebook/matching/names.ts';
import { listOf } from '../words/numbers.ts';

const text = z.union([z.string(), z.number().transform(String)]).catch('');
const metadataSchema = z.object({ users: z.array(z.object({ name: text, email: text, sid: text })).catch([]) });

/** Someone whom Gradescope will give the mark to. `sid` is the roster's student id, and is empty if it has none. */
export type Submitter = z.output<typeof metadataSchema>['users'][number];
type Student = Submission['student'];

/** From `submission_metadata.json`. A group has several, and an instructor's trial may have none. */
export function submittersIn(metadata: unknown): Submitter[] {
  return metadataSchema.safeParse(metadata).data?.users ?? [];
}

export function hasIdOf({ id }: Student, submitters: readonly Submitter[]): boolean {
  const plain = (each: string): string => foldId(each).replace(/^0+/, '');
  return submitters.some(({ sid, email }) =>
    [sid, email, email.replace(/@.*/, '')].some((own) => own && plain(own) === plain(id)),
  );
}

export function hasNameOf({ name }: Student, submitters: readonly Submitter[]): boolean {
  return name !== '' && submitters.some((each) => each.name !== '' && namesAgree(each.name, name));
}

/** Why a file may be someone else's. A class may go by ids that Gradescope does not know, and then the name decides. */
export function doubtAbout(student: Student, submitters: readonly Submitter[]): string | undefined {
  if (submitters.length === 0 || hasIdOf(student, submitters)) return undefined;
  if (submitters.some(({ sid }) => !sid) && hasNameOf(student, submitters)) return undefined;
  const senders = submitters.map(({ name, sid, email }) => `${name} (${sid || email})`);
  return `The file is that of ${student.name || 'someone'} (${student.id}), but it was handed in by ${listOf(senders)}.`;
}
