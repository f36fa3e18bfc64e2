import { type Board, cellOf, keyOf, nextByCopy, nextByTable, sparseStep } from 'gliderbook/algorithms';
import { FastRun, LIFE, type Pattern, PLANE, patternOf } from 'gliderbook/kit';
import type { Racer } from './entries.ts';

const MAX_BYTES = 2 ** 27;

/** A stepper with its cells loaded, so that only stepping is left to be timed. */
export interface Ready {
  /** Goes at most so many generations, stops soon after the deadline, and says how far it went. */
  run(generations: number, deadlineMs: number): number;
  cells(): Pattern;
}

function oneAtATime<State>(start: State, next: (state: State) => State, read: (state: State) => Pattern): Ready {
  let state = start;
  return {
    run() {
      state = next(state);
      return 1;
    },
    cells: () => read(state),
  };
}

function boardOf(cells: Pattern, side: number): Board {
  const board = Array.from({ length: side }, () => Array<number>(side).fill(0));
  for (const { x, y } of cells) (board[y] as number[])[x] = 1;
  return board;
}

function liveOn(board: Board): Pattern {
  const cells = [];
  for (const [y, row] of board.entries()) {
    for (let x = row.indexOf(1); x >= 0; x = row.indexOf(1, x + 1)) cells.push({ x, y });
  }
  return cells;
}

/** `side` is that of the board, from 0, 0, for the steppers that need one. */
export function readied(racer: Racer, start: Pattern, side: number): Ready {
  if (racer === 'copy' || racer === 'table') {
    return oneAtATime(boardOf(start, side), racer === 'copy' ? nextByCopy : nextByTable, liveOn);
  }
  if (racer === 'set') {
    const live = new Set(start.map(({ x, y }) => keyOf(x, y)));
    return oneAtATime(live, sparseStep, (keys) => patternOf([...keys].map(cellOf)));
  }
  const edges =
    racer === 'board' ? ({ kind: 'dead', board: { x: 0, y: 0, width: side, height: side } } as const) : PLANE;
  const run = new FastRun(start, { rule: LIFE, edges }, { stepper: racer, maxBytes: MAX_BYTES });
  return {
    run: (generations, deadlineMs) => Number(run.advance(generations, deadlineMs)),
    cells: () => run.cells(),
  };
}
