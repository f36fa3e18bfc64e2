import { expect, test } from 'vitest';
import { BOARD, NUMBERS, SMALL_BOARD } from '../../content/demos/stepper/inputs.ts';

test.each([
  '[[0,1,0],[1,1,0]]',
  ' [ [0, 1, 0], [1, 1, 0], ] ',
  '010 110',
  '0,1,0 1,1,0',
  '0 1 0; 1 1 0',
  '010/110',
  '.O. oo.',
])('the board "%s" is read as its two rows', (text) =>
  expect(BOARD.read(text).map((row) => row.join(''))).toEqual(['010', '110']),
);

test.each([
  ['[[0,2]]', 'holds “2”'],
  ['[[0,-1]]', 'holds “-”'],
  ['[]', 'no cells'],
  ['01 1', 'Row 1 is not as long as row 0'],
  ['010101', 'room for 5 rows of 5'],
])('the board "%s" is refused with its cause', (text, cause) => expect(() => SMALL_BOARD.read(text)).toThrow(cause));

test.each(['[0, -3, 12]', '0 -3 12', '0,−3,12,', '-0; -3; 12'])('the array "%s" is read as its numbers', (text) =>
  expect(NUMBERS.read(text)).toEqual([0, -3, 12]),
);

test('an array may be empty', () => expect([NUMBERS.read(''), NUMBERS.read('[]')]).toEqual([[], []]));

test.each([
  ['1.5', '“1.5” is not a whole number'],
  ['012', '“012” is not a whole number'],
  ['[[1],[2]]', 'is not a whole number'],
  ['1 '.repeat(13), 'room for 12 numbers'],
])('the array "%s" is refused with its cause', (text, cause) => expect(() => NUMBERS.read(text)).toThrow(cause));
