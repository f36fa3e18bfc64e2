import { expect, test } from 'vitest';
import { turnoverAt } from '../../../content/demos/philosophy/turnover.ts';
import { parsePicture } from '../../../src/life/formats/picture.ts';

const GLIDER = parsePicture('.O.\n..O\nOOO');

const counts = (start: typeof GLIDER, part: 'unbroken' | 'relit', generations: number) =>
  Array.from({ length: generations }, (_, generation) => turnoverAt(start, generation)[part].length);

test('every first cell of a glider has died by generation 4', () => {
  expect(counts(GLIDER, 'unbroken', 6)).toEqual([5, 3, 2, 1, 0, 0]);
});

test('its starting squares are relit in generations 2, 4, 5 and 7, and stay dark from 8', () => {
  expect(counts(GLIDER, 'relit', 16)).toEqual([0, 0, 1, 0, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0]);
});

test('a blinker keeps only its middle cell, and relights its ends', () => {
  expect(turnoverAt(parsePicture('OOO'), 2)).toEqual({
    unbroken: parsePicture('.O.'),
    relit: parsePicture('O.O'),
    fresh: [],
  });
});

test('a block keeps all its cells', () => {
  expect(counts(parsePicture('OO\nOO'), 'unbroken', 4)).toEqual([4, 4, 4, 4]);
});
