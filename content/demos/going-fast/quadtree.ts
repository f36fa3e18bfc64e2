import type { Square, SquareStore } from 'gliderbook/algorithms';
import { type Box, isAlive, type Pattern } from 'gliderbook/kit';

export const ROOT_SIDE = 32;

/** A square, and one place in which it stands. */
export interface Placed {
  readonly square: Square;
  readonly box: Box;
}

export function placedAt(square: Square, x: number, y: number): Placed {
  return { square, box: { x, y, width: square.side, height: square.side } };
}

/** The square of side 32 with its corner at 0, 0. Cells outside it are left out. */
export function rootOf(cells: Pattern, store: SquareStore): Placed {
  const root = store.squareOf((x, y) => isAlive(cells, { x, y }), ROOT_SIDE);
  return placedAt(root, 0, 0);
}

/** In reading order. */
export function quartersIn({ square, box }: Placed): Placed[] {
  return square.quarters.flatMap((pair, row) =>
    pair.map((quarter, col) => placedAt(quarter, box.x + col * quarter.side, box.y + row * quarter.side)),
  );
}

/** Every place in the tree, down to the squares of side 2. */
export function placesIn(root: Placed): Placed[] {
  return root.square.side === 1 ? [] : [root, ...quartersIn(root).flatMap(placesIn)];
}
