import { readBank } from '../../../src/course/read-bank.ts';
import { taskFor } from '../../../src/exercises/variant.ts';

export const codeExercises = readBank('content').filter(({ kind }) => kind === 'code');
/** The task of each code exercise in the bank, by its id. */
export const tasks = Object.fromEntries(codeExercises.map((exercise) => [exercise.id, taskFor(exercise, 1)]));

export const missed = ({ findings }) => findings.filter(({ met }) => !met).map(({ requirement }) => requirement);

/** `old(r, c)` reads a cell of the board as it was, and `put` writes the new one. */
export const stepBy = (before, old, put = 'board[y][x] = cell', after = '') => `function stepInPlace(board) {
  const [rows, cols] = [board.length, board[0].length];
  ${before};
  const old = (r, c) => (r >= 0 && r < rows && c >= 0 && c < cols ? ${old} : 0);
  for (let y = 0; y < rows; y++) for (let x = 0; x < cols; x++) {
    const count = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]]
      .map(([dy, dx]) => old(y + dy, x + dx)).reduce((a, b) => a + b);
    const cell = count === 3 || (count === 2 && old(y, x)) ? 1 : 0;
    ${put};
  }
  ${after};
}`;

/** The parts of `stepBy` that keep the next generation in a second bit. */
export const TWO_BITS = [
  'board[r][c] & 1',
  'board[y][x] |= cell << 1',
  'for (const row of board) row.forEach((v, x) => (row[x] = v >> 1))',
];
