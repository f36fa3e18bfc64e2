import {
  after,
  type Box,
  type Cell,
  cellsIn,
  generationsOf,
  type Pattern,
  samePattern,
  translate,
  union,
  without,
} from 'gliderbook/kit';

/** A gun, and an eater to be put somewhere in front of it. */
export interface Range {
  readonly gun: Pattern;
  readonly period: number;
  /** At the origin. */
  readonly eater: Pattern;
  /** Every cell in view that the gliders pass through. */
  readonly stream: Pattern;
  /** A place for the eater's top left corner that stops the stream. */
  readonly solution: Cell;
}

export const RANGE_VIEW: Box = { x: 0, y: 0, width: 42, height: 27 };
/** Where the eater's top left corner may go: in view, and clear of the gun. */
export const PLACES: Box = { x: 0, y: 13, width: 39, height: 11 };
/** By the end of this many periods, the first glider has been through the view. */
export const PERIODS_TO_CROSS = 4;

export function rangeOf(gunAtOrigin: Pattern, period: number, eater: Pattern): Range {
  const gun = translate(gunAtOrigin, 1, 1);
  const firstGlider = without(after(gun, period), gun);
  const stream = union(...generationsOf(firstGlider, 2 * period + 4));
  const middleRow = cellsIn({ ...PLACES, y: PLACES.y + (PLACES.height >> 1), height: 1 });
  const solution = middleRow.findLast((place) => stopsStream({ gun, period, eater }, place));
  if (!solution) throw new Error('This eater, this way round, cannot stop this gun.');
  return { gun, period, eater, stream, solution };
}

export function withEater({ gun, eater }: Pick<Range, 'gun' | 'eater'>, { x, y }: Cell): Pattern {
  return union(gun, translate(eater, x, y));
}

/** Whether the gun still stands and the whole board repeats, so that every glider fired must be eaten. */
export function stopsStream(range: Pick<Range, 'gun' | 'period' | 'eater'>, place: Cell): boolean {
  const later = after(withEater(range, place), PERIODS_TO_CROSS * range.period);
  return without(range.gun, later).length === 0 && samePattern(later, after(later, range.period));
}

export function nearestPlace({ x, y }: Cell): Cell {
  const within = (value: number, from: number, length: number): number =>
    Math.max(from, Math.min(value, from + length - 1));
  return { x: within(x, PLACES.x, PLACES.width), y: within(y, PLACES.y, PLACES.height) };
}
