import type { AssignmentFile } from '../../../../src/exercises/assignment.ts';
import type { Decisions } from '../../../../src/gradebook/decisions.ts';
import { departureOf, differencesBetween, keyOf, marksAlike } from '../../../../src/gradebook/marking/answer-key.ts';

/** A reason to think that an assignment file is not the one to mark with. */
export type Doubt =
  | { readonly kind: 'retitled'; readonly formerTitle: string }
  | {
      /** It is from before a correction, or unlike the last one marked with, or unlike the composer's. */
      readonly kind: 'outdated' | 'changed' | 'draft';
      readonly exercises: readonly string[];
      /** The version that it is unlike, if this browser has that. */
      readonly other?: AssignmentFile;
    };

/** `drafts` are the composer's assignments with the same id. */
export function doubtAbout(
  file: AssignmentFile,
  { keys }: Decisions,
  drafts: readonly AssignmentFile[],
): Doubt | undefined {
  const key = keyOf(file);
  const { changed, outdated, formerTitle } = departureOf(key, keys);
  if (formerTitle !== undefined) return { kind: 'retitled', formerTitle };

  const rivals = drafts.filter((draft) => !marksAlike(keyOf(draft), key));
  if (changed.length > 0) {
    const other = rivals.find((draft) => departureOf(keyOf(draft), keys).changed.length === 0);
    return outdated.length > 0
      ? { kind: 'outdated', exercises: outdated, other }
      : { kind: 'changed', exercises: changed, other };
  }
  const other = rivals.find((draft) => !keys.some((each) => marksAlike(each, keyOf(draft))));
  return other && { kind: 'draft', exercises: differencesBetween(key, keyOf(other)), other };
}
