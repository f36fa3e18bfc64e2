import { foldId } from '../../exercises/seed.ts';
import { groupBy } from '../group.ts';
import type { HandIn, Unreadable } from './intake.ts';
import { NOT_OURS } from './read-hand-in.ts';
import { type Sender, senderKey } from './sender.ts';

const PICTURE = /\.(png|jpe?g|gif|webp|heic|bmp|tiff?|svg)$/i;

export function attemptKey(sender: Sender): string {
  return `${senderKey(sender)} ${sender.order}`;
}

/**
 * Leaves out the files that only keep other files company: a picture beside a student's work, and Blackboard's receipt
 * for an attempt that has a file. Alone, each is all that the student sent, and the instructor should hear of it.
 */
export function withoutExtras(
  unreadable: readonly Unreadable[],
  handIns: readonly HandIn[],
  attemptsRead: ReadonlySet<string>,
): Unreadable[] {
  const attempts = new Set(attemptsRead);
  for (const { sender } of unreadable) if (sender && !sender.isReceipt) attempts.add(attemptKey(sender));
  const bySource = groupBy(handIns, sourceOf);
  const isExtra = (each: Unreadable): boolean => {
    if (each.sender?.isReceipt) return each.reason === NOT_OURS && attempts.has(attemptKey(each.sender));
    const beside = (PICTURE.test(each.file) && bySource.get(sourceOf(each))) || [];
    const authors = new Set(beside.map(({ submission }) => foldId(submission.student.id)));
    return each.sender ? authors.size > 0 : authors.size === 1;
  };
  return unreadable.filter((each) => !isExtra(each));
}

/** Its sender, or else the innermost zip that it is in, or else its folder. */
function sourceOf({ file, sender }: HandIn | Unreadable): string {
  return sender ? senderKey(sender) : (/^.*\.zip\//i.exec(file)?.[0] ?? file.replace(/[^/\\]*$/, ''));
}
