import { expect, test } from 'vitest';
import { historyOf, nextRow, withCaseFlipped } from '../../../content/demos/computation/row-rule.ts';
import { readBank } from '../../../src/course/read-bank.ts';
import { parsePicture } from '../../../src/life/formats/picture.ts';
import { atOrigin } from '../../../src/life/pattern.ts';
import { afterInGolly, hasGolly } from '../../life/bgolly.ts';

const row = (text: string) => [...text].map((cell) => cell === 'O' || cell === '1');
const ONE_CELL = Array.from({ length: 99 }, (_, x) => x === 49);

test('Rule 110 grows from one cell to the left only', () => {
  expect(historyOf(row('....O..'), 110, 5)).toEqual(parsePicture('....O..\n...OO..\n..OOO..\n.OO.O..\nOOOOO..'));
});

test('Rule 90 draws the odd numbers of Pascal’s triangle', () => {
  expect(historyOf(row('...O...'), 90, 4)).toEqual(parsePicture('...O...\n..O.O..\n.O...O.\nO.O.O.O'));
});

test('the ends of a row are neighbours', () => {
  expect(nextRow(row('O....'), 90)).toEqual(row('.O..O'));
  expect(nextRow(row('....O'), 90)).toEqual(row('O..O.'));
});

test('with the case 111 switched on, Rule 110 becomes Rule 238 and draws a solid triangle', () => {
  expect(withCaseFlipped(110, 7)).toBe(238);
  expect(historyOf(row('...O.'), 238, 4)).toEqual(parsePicture('...O.\n..OO.\n.OOO.\nOOOO.'));
});

test.runIf(hasGolly).each([110, 30, 90, 250])('the picture of Rule %i is the one that Golly draws', (rule) => {
  expect(atOrigin(historyOf(ONE_CELL, rule, 50))).toEqual(afterInGolly([{ x: 0, y: 0 }], 49, `W${rule}`));
});

test('in every version of the exercise, the key is the next row under Rule 110', () => {
  const { variants } = readBank('content').find(({ id }) => id === 'next-row-of-110');
  expect(variants).toHaveLength(4);
  for (const { prompt, options, solution } of variants) {
    expect(nextRow(row(/[01]{8}/.exec(prompt)[0]), 110)).toEqual(row(options[solution.choice]));
  }
});
