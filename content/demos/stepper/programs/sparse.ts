import traced from 'virtual:gliderbook/traced/sparse-step';
import { type Board, type CellKey, cellOf, keyOf } from 'gliderbook/algorithms';
import { countOf, patternOf, samePattern, step } from 'gliderbook/kit';
import { cellsHolding } from '../inputs.ts';
import type { Program } from '../program.ts';
import { NEXT_PASS, record, turnOfLoop } from '../trace.ts';

export interface Sparse {
  live: Set<CellKey>;
  counts?: Map<CellKey, number>;
  next?: Set<CellKey>;
  cell: CellKey;
  other: CellKey;
  count: number;
}

const describe = ({ live, cell, count }: Sparse): string =>
  `Cell ${cell} is ${live.has(cell) ? 'live' : 'dead'} with a count of ${count}`;

export const SPARSE_STEP: Program<Board, Sparse> = {
  listing: traced.listing,
  trace: (board) => record(traced, new Set(cellsHolding(board, 1).map(({ x, y }) => keyOf(x, y)))),
  strides: [turnOfLoop('Next cell', 0), NEXT_PASS],
  narration: {
    call: ({ live }) => `The set holds ${countOf(live.size, 'live cell')}. Press Step, or first tap some cells.`,
    'const counts': () => 'Start an empty map, from cells to their neighbour counts.',
    'of live': ({ cell, counts }, { held }) =>
      held
        ? `Take the live cell ${cell}.`
        : `The counting is over. Only the ${countOf(counts?.size ?? 0, 'cell')} in the map can be live next.`,
    'of neighboursOf': ({ cell, other }, { held }) =>
      held ? `Go to its neighbour ${other}.` : `Cell ${cell} has added 1 to each of its eight neighbours.`,
    'counts.set': ({ counts, other }) =>
      counts?.get(other) === 1
        ? `Cell ${other} is new to the map. It goes in with a count of 1.`
        : `The count of ${other} rises to ${counts?.get(other)}.`,
    'const next': () => 'Start an empty set for the next generation.',
    'of counts': ({ cell }, { held }) =>
      held ? `Take ${cell} from the map.` : 'Every cell in the map has been judged.',
    'count === 3': (sparse, { held }) => `${describe(sparse)}, so it will be ${held ? 'live' : 'dead'}.`,
    'next.add': (sparse) => `${describe(sparse)}, so it joins the new set.`,
    end: ({ next, counts }) =>
      `Finished: ${countOf(next?.size ?? 0, 'live cell')}, found by judging ${counts?.size} cells of an endless grid.`,
  },
  isRight: ({ next = [] }, input) => samePattern(patternOf([...next].map(cellOf)), step(cellsHolding(input, 1))),
};
