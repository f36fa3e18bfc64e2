import { type Box, boundsOf, countNeighbours, grow, type Pattern, PLANE, patternOf, step } from 'gliderbook/kit';

/** What the two programs for the endless grid must do to step from one generation. */
export interface StepCost {
  /** The growing array, every cell of which is judged. */
  readonly array: Box;
  /** How many cells the sparse step judges. */
  readonly near: number;
}

export const areaOf = ({ width, height }: Box): number => width * height;

/** The cells that the sparse step puts in its map: those with a live neighbour. */
export function cellsNear(cells: Pattern): Pattern {
  const counted = countNeighbours(cells, PLANE).entries();
  return patternOf(counted.filter(([, count]) => count > 0).map(([cell]) => cell));
}

/** The array, with rows and columns added if need be so that no live cell is on its rim. It never shrinks. */
export function grownFor(array: Box, cells: Pattern): Box {
  const bounds = boundsOf(cells);
  if (!bounds) return array;
  const corners = [array, grow(bounds, 1)].flatMap(({ x, y, width, height }) => [
    { x, y },
    { x: x + width - 1, y: y + height - 1 },
  ]);
  return boundsOf(corners) as Box;
}

/** Returns a function that gives the work of each generation up to one. It keeps what it has worked out. */
export function ledgerFor(start: Pattern, firstArray: Box): (generation: number) => StepCost[] {
  const ledger: StepCost[] = [];
  let cells = start;
  return (generation) => {
    while (ledger.length <= generation) {
      ledger.push({ array: grownFor(ledger.at(-1)?.array ?? firstArray, cells), near: cellsNear(cells).length });
      cells = step(cells);
    }
    return ledger.slice(0, generation + 1);
  };
}
