import { expect, test } from 'vitest';
import { BOARD } from '../../../content/demos/stepper/inputs.ts';
import { narrate } from '../../../content/demos/stepper/program.ts';
import { BOARD_PROGRAMS } from '../../../content/demos/stepper/programs/boards.ts';

const GLIDER = BOARD.read('010 001 111 000');
const countAt = (steps, row, col) =>
  steps.find(({ code, variables }) => code.startsWith('const count') && variables.row === row && variables.col === col);

test('the scan misses the birth in row 1, column 0, and says why, where a second board does not', () => {
  const scan = BOARD_PROGRAMS['next-as-you-scan'];
  const steps = scan.trace(GLIDER);
  expect(narrate(scan, countAt(steps, 1, 0), GLIDER)).toMatch(/counts 2 live neighbours\. But the true count is 3/);
  expect(steps.at(-1).variables.board[1][0]).toBe(0);
  expect(countAt(BOARD_PROGRAMS['next-by-copy'].trace(GLIDER), 1, 0).variables.count).toBe(3);
});

test('the scan is right on the block that the lesson has the reader type', () => {
  const block = BOARD.read('0000 0110 0110 0000');
  expect(BOARD_PROGRAMS['next-as-you-scan'].trace(block).at(-1).variables.board).toEqual(block);
});

test('a count reads three squares in a corner, five on a side and eight inside', () => {
  const reads = BOARD_PROGRAMS['count-live'].trace(GLIDER).filter(({ code }) => code.startsWith('isLive'));
  const readsFor = (row, col) => reads.filter(({ variables }) => variables.row === row && variables.col === col).length;
  expect([readsFor(0, 0), readsFor(0, 1), readsFor(1, 1)]).toEqual([3, 5, 8]);
});
