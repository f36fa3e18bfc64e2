import { after, atOrigin, countOf, difference, ORIENTATIONS, orient, type Pattern, samePattern } from 'gliderbook/kit';
import type { Oscillator } from './oscillator.ts';

export type PeriodVerdict = 'right' | 'multiple' | 'mirrored' | 'turned' | 'different';

/** How generation `guess` stands to generation 0. */
export function judgePeriod({ scene, period }: Oscillator, guess: number): PeriodVerdict {
  if (guess % period === 0) return guess === period ? 'right' : 'multiple';
  const shape = atOrigin(after(scene.cells, guess % period));
  const matches = ORIENTATIONS.filter((orientation) => samePattern(orient(scene.cells, orientation), shape));
  if (matches.length === 0) return 'different';
  return matches.some((orientation) => orientation.startsWith('flip')) ? 'mirrored' : 'turned';
}

/** Only a right answer gives the oscillator's name or its period away. */
export function describePeriodGuess(oscillator: Oscillator, guess: number): string {
  const near = 'A true return puts the same cells in the same places.';
  switch (judgePeriod(oscillator, guess)) {
    case 'right':
      return `Yes: generation ${guess} is the first to match generation 0. This is the ${oscillator.name}.`;
    case 'multiple':
      return `Generation ${guess} does match, but it is not the first to do so. You have a multiple of the period.`;
    case 'mirrored':
      return `Close: generation ${guess} is a mirror image of generation 0. ${near}`;
    case 'turned':
      return `Close: generation ${guess} is generation 0 turned round. ${near}`;
    case 'different':
      return `No: generation ${guess} has a different shape from generation 0.`;
  }
}

/** What the outline of generation 0 shows, in words. */
export function describeDifference(start: Pattern, cells: Pattern): string {
  const count = difference(start, cells).length;
  return count === 0 ? 'Every cell matches.' : `${countOf(count, 'cell differs', 'cells differ')}.`;
}
