import { type CellTree, LEAF_LEVEL, LEAF_SIDE } from './cell-tree.ts';
import type { Viewport } from './pixels.ts';
import { Pixels } from './pixels.ts';
import { type Squares, squaresOf } from './squares.ts';

/** A square this many pixels across is quicker to copy than to paint again. */
const LEAST_SIDE_TO_COPY = 32;

export function paintTree(tree: CellTree, viewport: Viewport): Uint8Array {
  return paintSquares(squaresOf(tree), viewport);
}

/** Quickest when `cellsPerPixel` is a power of two that divides x and y, so that squares fall within pixels. */
export function paintSquares(squares: Squares, viewport: Viewport): Uint8Array {
  const pixels = new Pixels(viewport);
  const { x: left, y: top, width, height, cellsPerPixel } = viewport;
  const zoom = Math.round(Math.log2(cellsPerPixel));
  const isAligned = zoom >= 0 && 2 ** zoom === cellsPerPixel && left % cellsPerPixel === 0 && top % cellsPerPixel === 0;
  const aligned = isAligned ? new AlignedPainter(squares, pixels.bytes, width, zoom) : null;

  const descend = (square: number, level: number, x: number, y: number, side: number): void => {
    if (!square || !pixels.shows(x, y, side) || pixels.lightSquare(x, y, side)) return;
    if (aligned) {
      const [column, row, across] = [(x - left) / cellsPerPixel, (y - top) / cellsPerPixel, side / cellsPerPixel];
      if (column >= 0 && row >= 0 && column + across <= width && row + across <= height) {
        aligned.paint(square, level, row * width + column);
        return;
      }
    }
    if (level === LEAF_LEVEL) {
      for (let row = 0; row < LEAF_SIDE; row++) pixels.lightBits(x, y + row, squares.rowAt(square, row));
      return;
    }
    const half = side / 2;
    for (let place = 0; place < 4; place++) {
      descend(squares.quarterAt(square, place), level - 1, x + (place & 1) * half, y + (place >> 1) * half, half);
    }
  };
  const side = 2 ** squares.level;
  descend(squares.root, squares.level, -side / 2, -side / 2, side);
  return pixels.bytes;
}

/** Paints squares that are wholly in view and made of whole pixels, each 2^zoom cells across. */
class AlignedPainter {
  readonly #squares: Squares;
  readonly #bytes: Uint8Array;
  readonly #width: number;
  readonly #zoom: number;
  readonly #paintedAt = new Map<number, number>();

  constructor(squares: Squares, bytes: Uint8Array, width: number, zoom: number) {
    [this.#squares, this.#bytes, this.#width, this.#zoom] = [squares, bytes, width, zoom];
  }

  /** `at` is the index of the square's top left pixel. */
  paint(square: number, level: number, at: number): void {
    const side = 1 << (level - this.#zoom);
    if (side === 1) this.#bytes[at] = 1;
    else if (level === LEAF_LEVEL) this.#paintLeaf(square, at);
    else if (side < LEAST_SIDE_TO_COPY || !this.#copy(square, side, at)) {
      for (let place = 0; place < 4; place++) {
        const quarter = this.#squares.quarterAt(square, place);
        if (quarter) this.paint(quarter, level - 1, at + ((place & 1) + (place >> 1) * this.#width) * (side >> 1));
      }
    }
  }

  #paintLeaf(leaf: number, at: number): void {
    const bytes = this.#bytes;
    const zoom = this.#zoom;
    for (let row = 0; row < LEAF_SIDE; row++) {
      const start = at + (row >> zoom) * this.#width;
      for (let bits = this.#squares.rowAt(leaf, row); bits; bits &= bits - 1) {
        bytes[start + ((31 - Math.clz32(bits & -bits)) >> zoom)] = 1;
      }
    }
  }

  /** Copies the square from where it was first painted, or notes that this is the place. */
  #copy(square: number, side: number, at: number): boolean {
    const from = this.#paintedAt.get(square);
    if (from === undefined) {
      this.#paintedAt.set(square, at);
      return false;
    }
    for (let down = 0; down < side * this.#width; down += this.#width) {
      this.#bytes.copyWithin(at + down, from + down, from + down + side);
    }
    return true;
  }
}
