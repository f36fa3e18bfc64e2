import countLiveTraced from 'virtual:gliderbook/traced/count-live';
import asYouScan from 'virtual:gliderbook/traced/faulty/next-as-you-scan';
import byBits from 'virtual:gliderbook/traced/next-by-bits';
import byCopy from 'virtual:gliderbook/traced/next-by-copy';
import byMarks from 'virtual:gliderbook/traced/next-by-marks';
import { type Board, countLive, isLive } from 'gliderbook/algorithms';
import { cellsIn, countNeighbours, countOf, formatNumber, type Traced } from 'gliderbook/kit';
import { cellsHolding } from '../inputs.ts';
import type { Narration, Program } from '../program.ts';
import { NEXT_PASS, record, type Stride, turnOfLoop } from '../trace.ts';
import { boxOf, SCANNING, type Scan, withCount, worldOf, wrongCells } from './scanning.ts';

type BoardProgram = Program<Board, Scan>;

const NEXT_CELL = turnOfLoop('Next cell', 1);

function scanning(traced: Traced, stride: Stride, narration: Narration<Board, Scan>): BoardProgram {
  return {
    listing: traced.listing,
    trace: (board) => record(traced, board),
    strides: [NEXT_CELL, stride],
    narration: { ...SCANNING, ...narration },
    isRight: (scan, input) => wrongCells(scan, input).length === 0,
  };
}

/** For the lines that tell a first pass from a second. */
const twoPasses = (between: string): Narration<Board, Scan> => ({
  'row <': ({ row }, { held, pass }) => {
    if (held) return `Begin row ${row} of the ${pass === 0 ? 'first' : 'second'} pass.`;
    return pass === 0 ? `The first pass is over. ${between}` : 'The second pass is over. Only 0s and 1s are left.';
  },
});

/** Owns up, if a count was taken from cells that had already been overwritten. */
function doubt({ row, col, count }: Scan, input: Board): string {
  const truth = countLive(input, row, col, isLive);
  return truth === count ? '' : ` But the true count is ${truth}: a neighbour has already been overwritten.`;
}

const counting: BoardProgram = {
  listing: countLiveTraced.listing,
  trace: (board) => cellsIn(boxOf(board)).flatMap(({ x, y }) => record<Scan>(countLiveTraced, board, y, x, isLive)),
  strides: [turnOfLoop('Next square', 1), { name: 'Next cell', endsAt: ({ kind }) => kind === 'end' }],
  narration: {
    call: ({ row, col }) => `The function is called for the cell in row ${row}, column ${col}.`,
    'let count': () => 'The count starts at 0.',
    'r <=': ({ r }, { held }) => (held ? `Look along row ${formatNumber(r)}.` : 'All three rows have been looked at.'),
    'c <=': ({ r, c }, { held }) =>
      held ? `Look at row ${formatNumber(r)}, column ${formatNumber(c)}.` : 'That was the last square of this row.',
    'r === row': (_, { held }) => (held ? 'This is the cell itself, so skip it.' : 'This is not the cell itself.'),
    '!isOnBoard': (_, { held }) =>
      held ? 'This square is off the board. It counts as dead, so skip it.' : 'It is on the board, so it can be read.',
    'isLive(': (_, { held }) =>
      held ? 'This neighbour is live.' : 'This neighbour is dead. The count stays as it is.',
    'count++': ({ count }) => `A live neighbour brings the count to ${count}.`,
    end: ({ row, col, count }) => `The cell in row ${row}, column ${col} has ${countOf(count, 'live neighbour')}.`,
  },
  isRight: ({ row, col, count }, input) =>
    count === (countNeighbours(cellsHolding(input, 1), worldOf(input).edges).get({ x: col, y: row }) ?? 0),
};

export const BOARD_PROGRAMS = {
  'count-live': counting,

  'next-as-you-scan': scanning(asYouScan, turnOfLoop('Next row', 0), {
    'const count': (scan, _, input) => `It counts ${countOf(scan.count, 'live neighbour')}.${doubt(scan, input)}`,
    'board[row][col] =': (scan, _, input) =>
      `${withCount(scan)}: write ${scan.board[scan.row]?.[scan.col]}.${doubt(scan, input)}`,
  }),

  'next-by-copy': scanning(byCopy, turnOfLoop('Next row', 0), {
    'const next': () => 'Make a second board of the same size, with every cell dead.',
    'count === 3': (scan, { held }) =>
      `${withCount(scan)} will be ${held ? 'live' : 'dead, and the second board already says so'}.`,
    'next[row]': (scan) => `${withCount(scan)}: write 1 on the second board. The first is untouched.`,
  }),

  'next-by-marks': scanning(byMarks, NEXT_PASS, {
    ...twoPasses('Every change is marked, and the old board can still be read.'),
    'const count': ({ count }) => `It has ${countOf(count, 'live neighbour')}, counting each 1 and each −1.`,
    'live &&': (scan, { held }) =>
      scan.live ? `${withCount(scan)} ${held ? 'dies' : 'survives'}.` : 'It is dead, so it cannot die.',
    '!live &&': (scan, { held }) =>
      `${withCount(scan)} ${held ? 'is born' : `stays ${scan.live ? 'live' : 'dead'}, and needs no mark`}.`,
    'board[row][col] = -1': (scan) => `${withCount(scan)} dies. Mark it −1, which still counts as live.`,
    'board[row][col] = 2': (scan) => `${withCount(scan)} is born. Mark it 2, which still counts as dead.`,
    'board[row][col] = board': ({ board, row, col }) =>
      board[row]?.[col] ? 'It was positive, so it is now 1: live.' : 'It was not positive, so it is now 0: dead.',
  }),

  'next-by-bits': scanning(byBits, NEXT_PASS, {
    ...twoPasses('The right bits are the old board, and the left bits the new one.'),
    'const live': ({ live }) => (live ? 'It holds 01, so it is live.' : 'It holds 00, so it is dead.'),
    'const count': ({ count }) => `It has ${countOf(count, 'live neighbour')}, going by their right bits.`,
    'count === 3': (scan, { held }) => `${withCount(scan)} will be ${held ? 'live' : 'dead, so its left bit stays 0'}.`,
    'board[row][col] |=': (scan) => `${withCount(scan)} will be live. Set its left bit, and leave the right one.`,
    'board[row][col] >>=': ({ board, row, col }) =>
      `The left bit, ${board[row]?.[col]}, moves to the right, and the old state falls off the end.`,
  }),
} satisfies Record<string, BoardProgram>;
