import byCounting from 'virtual:gliderbook/traced/move-zeroes-by-counting';
import byPointers from 'virtual:gliderbook/traced/move-zeroes-by-pointers';
import { moveZeroesByCounting, moveZeroesByPointers } from 'gliderbook/algorithms';
import { seededRandom } from 'gliderbook/kit';
import { isSwap } from '../stepper/programs/arrays.ts';

/** One figure for counting, and one for two pointers. */
export type Pair = readonly [counting: number, pointers: number];

/** Long enough to take several ticks of a browser's coarse clock. */
export const RACE_LENGTH = 1_000_000;

/** For each kind of input, the share of the array that comes before any zero can. After it, half are zeros. */
export const INPUTS = { 'All through': 0, 'Only near the end': 0.9, Nowhere: 1 };
export type InputKind = keyof typeof INPUTS;

export function inputOf(kind: InputKind, length = RACE_LENGTH): number[] {
  const random = seededRandom(1);
  return Array.from({ length }, (_, index) => (index >= INPUTS[kind] * length && random() < 0.5 ? 0 : 1 + (index % 9)));
}

/** Counts by watching the functions run. The timed ones are not watched. */
export function swapsOf(nums: readonly number[]): Pair {
  const [counting = 0, pointers = 0] = [byCounting, byPointers].map(({ watchedBy }) => {
    let swaps = 0;
    watchedBy((stop, _variables, value) => {
      if (stop.kind === 'statement' && isSwap(stop)) swaps++;
      return value;
    })([...nums]);
    return swaps;
  });
  return [counting, pointers];
}

/** A page's clock is no finer than this, and two equal times should tie. */
const toTenths = (ms: number): number => Math.round(ms * 10) / 10;

/** Times each on a fresh copy, in milliseconds. They take turns to go first, in case that matters. */
export function timeRound(nums: readonly number[], round: number, nowMs: () => number): Pair {
  const time = (moveZeroes: (nums: number[]) => void): number => {
    const copy = nums.slice();
    const startMs = nowMs();
    moveZeroes(copy);
    return toTenths(nowMs() - startMs);
  };
  if (round % 2 === 0) return [time(moveZeroesByCounting), time(moveZeroesByPointers)];
  const pointersMs = time(moveZeroesByPointers);
  return [time(moveZeroesByCounting), pointersMs];
}

export interface Summary {
  readonly fastestMs: number;
  readonly medianMs: number;
  readonly slowestMs: number;
  readonly wins: number;
}

/** How one side of the pairs did. Undefined before the first round. */
export function summaryOf(rounds: readonly Pair[], side: 0 | 1): Summary | undefined {
  if (rounds.length === 0) return undefined;
  const sorted = rounds.map((pair) => pair[side]).sort((a, b) => a - b);
  const at = (index: number): number => sorted[index] as number;
  const middle = (sorted.length - 1) / 2;
  return {
    fastestMs: at(0),
    medianMs: toTenths((at(Math.floor(middle)) + at(Math.ceil(middle))) / 2),
    slowestMs: at(sorted.length - 1),
    wins: rounds.filter((pair) => pair[side] < pair[side ? 0 : 1]).length,
  };
}
