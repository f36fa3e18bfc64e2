import { ARRAY_PROGRAMS, isSwap, kindOf, type Sweep } from '../stepper/programs/arrays.ts';
import type { Step } from '../stepper/trace.ts';

export const CASES = ['zero, zero', 'zero, non-zero', 'non-zero, zero', 'non-zero, non-zero'] as const;
export const MOVES = ['Only fast moves', 'Both move', 'Swap, and both move'] as const;

/** What is under the slow pointer, then what is under the fast one. */
export type Case = (typeof CASES)[number];
export type Move = (typeof MOVES)[number];

export interface Turn {
  readonly before: Sweep;
  /** With the pointers where the following turn finds them. */
  readonly after: Sweep;
  readonly case: Case;
  readonly move: Move;
}

/** Each turn of the two pointers' loop, read off a run of the real function. */
export function turnsOf(nums: number[]): Turn[] {
  const steps = ARRAY_PROGRAMS['move-zeroes-by-pointers'].trace(nums);
  const heads = steps.flatMap(({ kind }, at) => (kind === 'loop' ? [at] : []));
  return heads.slice(1).map((end, turn) => {
    const start = heads[turn] as number;
    const [before, after] = [start, end].map((at) => (steps[at] as Step<Sweep>).variables) as [Sweep, Sweep];
    const unswapped = after.slow > before.slow ? 'Both move' : 'Only fast moves';
    return {
      before,
      after,
      case: `${kindOf(before.nums[before.slow])}, ${kindOf(before.nums[before.fast])}`,
      move: steps.slice(start, end).some(isSwap) ? 'Swap, and both move' : unswapped,
    };
  });
}
