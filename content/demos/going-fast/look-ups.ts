import { futureOf, type Square, SquareStore } from 'gliderbook/algorithms';
import { after, type Pattern } from 'gliderbook/kit';
import { type Placed, placedAt, ROOT_SIDE, rootOf } from './quadtree.ts';

export const LEAP = ROOT_SIDE / 4;
const LEAST_SIDE_SHOWN = 8;

/** One question put to the cache: a square, where and when it stands, and the answer that it got in the end. */
export interface LookUp extends Placed {
  readonly generation: number;
  readonly hit: boolean;
  readonly future: Square;
}

/** A cache that notes each question. */
class WatchedCache extends Map<Square, Square> {
  asked: { square: Square; hit: boolean }[] = [];

  override get(square: Square): Square | undefined {
    this.asked.push({ square, hit: this.has(square) });
    return super.get(square);
  }
}

/** The look-ups of some leaps, one after another with one cache, as the real function makes them. */
export function leapsOf(start: Pattern, count: number): LookUp[][] {
  const cache = new WatchedCache();
  const store = new SquareStore(cache);
  return Array.from({ length: count }, (_, leap) => {
    cache.asked = [];
    futureOf(rootOf(after(start, leap * LEAP), store).square, store);
    const [asked, futures] = [cache.asked.filter(({ square }) => square.side >= LEAST_SIDE_SHOWN), new Map(cache)];

    // The cache is told no positions, but a miss always asks for its nine parts, and then its four, in reading order.
    const place = (x: number, y: number, generation: number): LookUp[] => {
      const { square, hit } = asked.shift() as WatchedCache['asked'][number];
      const lookUp = { ...placedAt(square, x, y), generation, hit, future: futures.get(square) as Square };
      if (hit || square.side === LEAST_SIDE_SHOWN) return [lookUp];
      const gap = square.side / 4;
      const parts = (offsets: number[], later: number): LookUp[] =>
        offsets.flatMap((down) => offsets.flatMap((across) => place(x + across * gap, y + down * gap, later)));
      return [lookUp, ...parts([0, 1, 2], generation), ...parts([0.5, 1.5], generation + gap / 2)];
    };
    return place(0, 0, leap * LEAP);
  });
}
