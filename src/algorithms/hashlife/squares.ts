/** One cell, or four squares of half the side. */
export interface Square {
  /** Its number in the store. A dead cell is 0 and a live one 1. */
  readonly id: number;
  readonly side: number;
  /** Two rows of two, or none for a single cell. */
  readonly quarters: Grid;
}

export type Grid = readonly (readonly Square[])[];

export const DEAD: Square = { id: 0, side: 1, quarters: [] };
export const LIVE: Square = { id: 1, side: 1, quarters: [] };

/** Every square that has been met, each once, and the futures that have been worked out. */
export class SquareStore {
  readonly #squares = new Map<string, Square>();
  readonly futures: Map<Square, Square>;

  constructor(futures = new Map<Square, Square>()) {
    this.futures = futures;
  }

  /** How many squares it holds, besides the two single cells. */
  get size(): number {
    return this.#squares.size;
  }

  /** The one square that has these quarters. */
  join(quarters: Grid): Square {
    const key = String(quarters.flat().map(({ id }) => id));
    const square = this.#squares.get(key) ?? { id: this.size + 2, side: 2 * quarters[0]![0]!.side, quarters };
    this.#squares.set(key, square);
    return square;
  }

  /** Joins every two by two block of a grid, overlaps and all. Four by four gives three by three. */
  overlapping(grid: Grid): Grid {
    const block = (row: number, col: number): Grid => grid.slice(row, row + 2).map((line) => line.slice(col, col + 2));
    return grid.slice(1).map((line, row) => line.slice(1).map((_, col) => this.join(block(row, col))));
  }

  /** The square of a side that is a power of two, with its top left cell at x, y. */
  squareOf(isLive: (x: number, y: number) => boolean, side: number, x = 0, y = 0): Square {
    if (side === 1) return isLive(x, y) ? LIVE : DEAD;
    const half = side / 2;
    return this.join([0, half].map((dy) => [0, half].map((dx) => this.squareOf(isLive, half, x + dx, y + dy))));
  }
}

/** The quarters of a square's quarters, four by four. */
export function piecesOf({ quarters }: Square): Grid {
  return quarters.flatMap((pair) => [0, 1].map((row) => pair.flatMap((quarter) => quarter.quarters[row]!)));
}

/** The live cells of a square whose top left cell is at x, y. */
export function cellsOfSquare(square: Square, x = 0, y = 0): { x: number; y: number }[] {
  if (square === LIVE) return [{ x, y }];
  const half = square.side / 2;
  return square.quarters.flatMap((pair, row) =>
    pair.flatMap((quarter, col) => cellsOfSquare(quarter, x + col * half, y + row * half)),
  );
}
