import fnv1a from '@sindresorhus/fnv1a';
import { withRandomEnding } from '../../../../src/storage/draft.ts';

const LONGEST_ID = 48;

/** "Week 3: Café" gives `week-3-cafe`. Letters of other alphabets become a short code, so that titles still differ. */
export function idFromTitle(title: string): string {
  const plain = title
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
  const words = (plain.match(/[a-z0-9]+/g) ?? []).join('-').slice(0, LONGEST_ID).replace(/-$/, '');
  const needsCode = /(?![a-z])\p{L}/u.test(plain) || (!words && plain.trim());
  return [words, needsCode && fnv1a(plain.trim(), { size: 32 }).toString(36)].filter(Boolean).join('-');
}

/** The id itself if it is free, and otherwise the first of `id-2`, `id-3`… that is. */
export function freeId(id: string, taken: readonly string[]): string {
  let candidate = id;
  for (let number = 2; taken.includes(candidate); number++) candidate = `${id}-${number}`;
  return candidate;
}

/** An assignment's id, with a random ending if it is taken. A count would come out the same on another computer. */
export function unusedId(id: string, taken: readonly string[]): string {
  return id && taken.includes(id) ? unusedId(withRandomEnding(id), taken) : id;
}
