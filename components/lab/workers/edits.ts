import type { Cell } from '../../../src/life/cell.ts';
import { Refusal } from '../../../src/life/errors.ts';
import type { Orientation } from '../../../src/life/symmetry.ts';
import { treeOf } from '../../../src/life/tree/builder.ts';
import type { CellTree, ExactBox } from '../../../src/life/tree/cell-tree.ts';
import { cropTree, shiftTree, treeUnion, treeWithout } from '../../../src/life/tree/edit.ts';
import { exactBoundsOf, roundedBox } from '../../../src/life/tree/measure.ts';
import { orientTree } from '../../../src/life/tree/orient.ts';
import { soupTree } from '../../../src/life/tree/soup-tree.ts';
import type { Carried } from '../../../src/storage/kinds/lab-pattern.ts';
import { formatNumber } from '../../../src/words/numbers.ts';

const MOST_RANDOM_CELLS = 100_000_000n;

/** Cells taken off the board, with their frame's top left corner at 0, 0. */
export interface Piece {
  readonly cells: CellTree;
  readonly width: bigint;
  readonly height: bigint;
}

export { cropTree as crop, exactBoundsOf as bounds };

export function paint(tree: CellTree, cells: readonly Cell[], alive: boolean): CellTree {
  return (alive ? treeUnion : treeWithout)(tree, treeOf(cells));
}

/** Cells that a carried selection only lies over are not its to erase. */
export function erase(tree: CellTree, box: ExactBox, carried?: Carried): CellTree {
  const outside = treeWithout(tree, cropTree(tree, box));
  return carried?.beneath.root ? treeUnion(outside, carried.beneath) : outside;
}

/** What a box holds, or else all the live cells. Null if there is neither. */
export function lift(tree: CellTree, box = exactBoundsOf(tree)): Piece | null {
  return box && { cells: shiftTree(cropTree(tree, box), -box.x, -box.y), width: box.width, height: box.height };
}

interface Placed {
  readonly cells: CellTree;
  readonly carried: Carried;
}

export function place(tree: CellTree, { cells, width, height }: Piece, x: bigint, y: bigint): Placed {
  const [box, own] = [{ x, y, width, height }, shiftTree(cells, x, y)];
  return { cells: treeUnion(tree, own), carried: { box, own, beneath: cropTree(tree, box) } };
}

export function turn({ cells, width, height }: Piece, orientation: Orientation): Piece {
  const turned = orientTree(cells, { x: 0n, y: 0n, width, height }, orientation);
  return /90|270|diagonal/.test(orientation)
    ? { cells: turned, width: height, height: width }
    : { cells: turned, width, height };
}

/** Turns what a box holds about its middle, and then moves it. */
export function move(
  tree: CellTree,
  from: ExactBox,
  carried: Carried | undefined,
  orientation: Orientation,
  dx: bigint,
  dy: bigint,
): Placed {
  const lifted = lift(carried?.own ?? tree, from) as Piece;
  const piece = orientation === 'none' ? lifted : turn(lifted, orientation);
  const { width, height } = piece;
  // Division rounds towards zero, so the halves lost by one quarter turn are made up by the next.
  const [x, y] = [from.x + dx + (from.width - width) / 2n, from.y + dy + (from.height - height) / 2n];
  return place(erase(tree, from, carried), piece, x, y);
}

/** Replaces what a box holds with a seeded soup. */
export function randomise(tree: CellTree, box: ExactBox, seed: number, density: number): CellTree {
  if (box.width * box.height > MOST_RANDOM_CELLS) {
    throw new Refusal(`A random fill may cover at most ${formatNumber(MOST_RANDOM_CELLS)} cells.`);
  }
  const soup = soupTree({ ...roundedBox(box), x: 0, y: 0 }, seed, density);
  return treeUnion(erase(tree, box), shiftTree(soup, box.x, box.y));
}
