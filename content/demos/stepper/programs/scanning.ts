import { type Board, sizeOf } from 'gliderbook/algorithms';
import { type Box, countOf, difference, LIFE, type Pattern, step, type World } from 'gliderbook/kit';
import { cellsHolding } from '../inputs.ts';
import type { Narration } from '../program.ts';

/** The variables of the algorithms that scan a board. */
export interface Scan {
  board: Board;
  next?: Board;
  rows: number;
  cols: number;
  row: number;
  col: number;
  live: boolean;
  count: number;
  /** The neighbour that is being looked at. */
  r: number;
  c: number;
}

export function boxOf(board: Board): Box {
  const [height, width] = sizeOf(board);
  return { x: 0, y: 0, width, height };
}

export function worldOf(board: Board): World {
  return { rule: LIFE, edges: { kind: 'dead', board: boxOf(board) } };
}

/** The next generation, by the engine. */
export function trueNext(board: Board): Pattern {
  return step(cellsHolding(board, 1), worldOf(board));
}

/** The cells in which a finished run differs from the engine. */
export function wrongCells({ board, next = board }: Scan, input: Board): Pattern {
  return difference(cellsHolding(next, 1), trueNext(input));
}

export const withCount = ({ live, count }: Scan): string =>
  `A ${live ? 'live' : 'dead'} cell with ${countOf(count, 'live neighbour')}`;

/** The words for the lines that every scan shares. */
export const SCANNING: Narration<Board, Scan> = {
  call: () => 'Nothing has run yet. Press Step, or first tap some cells to change the board.',
  'const [rows': ({ rows, cols }) => `The board has ${countOf(rows, 'row')} and ${countOf(cols, 'column')}.`,
  'row <': ({ row }, { held }) => (held ? `Begin row ${row}.` : 'There are no more rows. Every cell has had its turn.'),
  'col <': ({ row, col }, { held }) =>
    held ? `Move to the cell in row ${row}, column ${col}.` : `There are no more cells in row ${row}.`,
  'const live': ({ live }) => (live ? 'It holds 1, so it is live.' : 'It holds 0, so it is dead.'),
  'const count': ({ count }) => `It has ${countOf(count, 'live neighbour')}.`,
  'count === 3': (scan, { held }) => `${withCount(scan)} will be ${held ? 'live' : 'dead'}.`,
  end(scan, _, input) {
    const wrong = wrongCells(scan, input).length;
    if (wrong === 0) return 'Finished. Every cell agrees with the true next generation.';
    return `Finished, with ${countOf(wrong, 'cell')} wrong. Step back to find the first count that went astray.`;
  },
};
