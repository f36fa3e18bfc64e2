import type { Cell } from '../cell.ts';
import { cellOf, type Packed } from '../list/packed.ts';
import type { Pausable } from './pausable.ts';
import type { Run } from './run.ts';

/** A pattern with a whole number, which may be negative, on each cell. */
interface Sum {
  readonly keys: ArrayLike<number>;
  readonly counts: ArrayLike<number>;
}

const MAX_TIPS = 16;

/**
 * The shifts, over one period, of the tips of a growing pattern: an engine, the head of a stream, the debris left at
 * the start. Null if it has no such few. They are a guess, for `fan.ts` to prove.
 *
 * The first cell in reading order belongs to some tip, and shows its shift. Subtracting from each sample the one
 * before, moved by that shift, cancels the tip and all that trails from it. That is repeated until nothing is left.
 */
export function* tipsOf(run: Run, start: number, period: number): Pausable<Cell[] | null> {
  const shifts: number[] = [];
  const known: Sum[][] = [];
  function* remainder(depth: number, sample: number): Pausable<Sum> {
    known[depth] ??= [];
    known[depth][sample] ??=
      depth === 0
        ? sumOf(yield* run.at(start + sample * period))
        : yield* subtract(
            run,
            yield* remainder(depth - 1, sample + 1),
            yield* remainder(depth - 1, sample),
            shifts[depth - 1] as number,
          );
    return known[depth][sample];
  }

  while (shifts.length <= MAX_TIPS) {
    const first = (yield* remainder(shifts.length, 0)).keys[0];
    if (first === undefined) return shifts.map(cellOf);
    const shift = ((yield* remainder(shifts.length, 1)).keys[0] ?? Infinity) - first;
    const { x, y } = cellOf(shift);
    if (!(Math.abs(x) <= period && Math.abs(y) <= period) || shifts.includes(shift)) return null;
    if ((yield* remainder(shifts.length, 2)).keys[0] !== first + 2 * shift) return null;
    shifts.push(shift);
  }
  return null;
}

function sumOf(cells: Packed): Sum {
  return { keys: cells, counts: new Int8Array(cells.length).fill(1) };
}

function* subtract(run: Run, from: Sum, taken: Sum, shift: number): Pausable<Sum> {
  yield* run.spend((from.keys.length + taken.keys.length) / 2);
  const keys: number[] = [];
  const counts: number[] = [];
  for (let ours = 0, theirs = 0; ours < from.keys.length || theirs < taken.keys.length; ) {
    const ourKey = ours < from.keys.length ? (from.keys[ours] as number) : Infinity;
    const theirKey = theirs < taken.keys.length ? (taken.keys[theirs] as number) + shift : Infinity;
    const plus = ourKey <= theirKey ? (from.counts[ours++] as number) : 0;
    const minus = theirKey <= ourKey ? (taken.counts[theirs++] as number) : 0;
    if (plus === minus) continue;
    keys.push(Math.min(ourKey, theirKey));
    counts.push(plus - minus);
  }
  return { keys, counts };
}
