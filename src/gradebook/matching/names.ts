import { wordsOf } from '../../words/names.ts';
import { foldHeading } from '../lms/cells.ts';
import type { RosterEntry } from '../lms/gradebook.ts';
import { asciiOf, isGarbled } from '../lms/lost-letters.ts';

/** Whether two names could be one person's: one of them is the other, perhaps with words left out. */
export function namesAgree(a: string, b: string): boolean {
  const [shorter = [], longer = []] = [wordsOf(a), wordsOf(b)].sort((x, y) => x.length - y.length);
  return shorter.every((word) => longer.includes(word));
}

/** Weaker: they have a word in common, or one of them is empty. */
export function namesOverlap(a: string, b: string): boolean {
  const words = wordsOf(b);
  return namesAgree(a, b) || wordsOf(a).some((word) => words.includes(word));
}

/** Canvas runs the words of a name together, and may drop its accented letters. */
export function beginsLike(runTogether: string, name: string): boolean {
  const start = wordsOf(foldHeading(runTogether)).join('');
  const words = [...wordsOf(name), ...wordsOf(asciiOf(name))];
  return !start || words.length === 0 || words.some((word) => start.startsWith(word));
}

/** The words of a row's name that can be read. */
export function legibleName({ name, garbledName = '' }: RosterEntry): string {
  return name || garbledName.replace(/[^\s,]+/g, (word) => (isGarbled(word) ? '' : word)).trim();
}
