import { countNeighbours, type Pattern, PLANE, step } from 'gliderbook/kit';

/** The cells to which one step must apply the rule. To be fair to the cell theory, empty space is free. */
export function cellsToWorkOut(cells: Pattern): number {
  return countNeighbours(cells, PLANE).entries().length;
}

/** Returns a function that gives the cells worked out on the way to a generation. It remembers its totals. */
export function tallyCellWork(start: Pattern): (generation: number) => number {
  const totals = [0];
  let cells = start;
  return (generation) => {
    while (totals.length <= generation) {
      totals.push((totals.at(-1) as number) + cellsToWorkOut(cells));
      cells = step(cells);
    }
    return totals[generation] as number;
  };
}
