import { byTheRules } from './by-the-rules.ts';
import { type Grid, piecesOf, type Square, type SquareStore } from './squares.ts';

/** The centre of a square of side s, which has side s/2, as it will be in s/4 generations. s is at least 4. */
export function futureOf(square: Square, store: SquareStore): Square {
  const known = store.futures.get(square);
  if (known) return known;

  function advance(grid: Grid): Grid {
    const parts = store.overlapping(grid);
    return parts.map((row) => row.map((part) => futureOf(part, store)));
  }

  const pieces = piecesOf(square); // Four by four.
  const isSmallest = square.side === 4;
  const quarters = isSmallest ? byTheRules(pieces) : advance(advance(pieces));
  const future = store.join(quarters);
  store.futures.set(square, future);
  return future;
}
