import { commonPeriod } from 'gliderbook/kit';
import type { Oscillator } from './oscillator.ts';

export type Pair = readonly [Oscillator, Oscillator];

/** The first generation after 0 at which both are back at the start: the least common multiple of their periods. */
export function periodOfPair(pair: Pair): number {
  return commonPeriod(pair.map(({ period }) => period));
}

/** The answer, with what was right or wrong about the guess. */
export function describePairGuess(pair: Pair, guess: number): string {
  const common = periodOfPair(pair);
  const [p, q] = [pair[0].period, pair[1].period];
  const answer = `They first come back together at generation ${common}`;
  const product = common < p * q ? `sooner than ${p} × ${q} = ${p * q}` : `which is ${p} × ${q}`;
  if (guess === common) return `Yes. ${answer}, ${product}.`;
  if (guess % common === 0) return `Both are back at generation ${guess}, but not for the first time. ${answer}.`;
  const [late, alsoLate] = pair.filter(({ period }) => guess % period !== 0);
  return `${alsoLate ? 'Neither is' : `The ${late?.name} is not`} back at generation ${guess}. ${answer}.`;
}

/** One trip round an oscillator's loop. */
export interface Lap {
  /** The generation at which it is complete. */
  readonly end: number;
  /** How much of it has been run, from 0 to 1. */
  readonly progress: number;
}

/** The laps that fill one stretch of `span` generations, a multiple of the period: the stretch that holds `generation`. */
export function lapsOf(period: number, span: number, generation: number): Lap[] {
  const from = Math.max(0, Math.ceil(generation / span) - 1) * span;
  return Array.from({ length: span / period }, (_, index) => {
    const start = from + index * period;
    return { end: start + period, progress: Math.min(1, Math.max(0, (generation - start) / period)) };
  });
}
