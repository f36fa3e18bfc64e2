import { type Cell, cellsIn, explain, isAlive, LIFE_ON_PLANE, type Pattern, step, without } from 'gliderbook/kit';

export const FRONT_VIEW = { x: 0, y: 0, width: 6, height: 6 };

/** C is on the front, A and B are one diagonal ahead of it, and X is two. */
export const LETTERED = { A: { x: 3, y: 2 }, B: { x: 2, y: 3 }, C: { x: 2, y: 2 }, X: { x: 3, y: 3 } } as const;

/** How many diagonals ahead of the front a cell is. On or behind it, this is 0 or less. */
export function diagonalsAhead({ x, y }: Cell): number {
  return x + y - LETTERED.C.x - LETTERED.C.y;
}

export const AHEAD: Pattern = cellsIn(FRONT_VIEW).filter((cell) => diagonalsAhead(cell) > 0);
export const BEHIND: Pattern = without(cellsIn(FRONT_VIEW), AHEAD);

export interface Attempt {
  /** Which of A, B and C are live in generation 1. X needs all three. */
  readonly parents: readonly string[];
  /** C's neighbour count in generation 0. */
  readonly crowd: number;
}

export function attemptOf(start: Pattern): Attempt {
  const next = step(start);
  return {
    parents: (['A', 'B', 'C'] as const).filter((letter) => isAlive(next, LETTERED[letter])),
    crowd: explain(start, [LETTERED.C], LIFE_ON_PLANE)[0]?.liveNeighbours.length ?? 0,
  };
}
