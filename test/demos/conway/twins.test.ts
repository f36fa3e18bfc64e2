import { expect, test } from 'vitest';
import { describeTwins, FIRST_SEED, randomStart } from '../../../content/demos/conway/twins.ts';
import { cellsIn } from '../../../src/life/cell.ts';
import { parsePicture } from '../../../src/life/formats/picture.ts';
import { difference, isAlive, withCells } from '../../../src/life/pattern.ts';
import { after } from '../../../src/life/step.ts';

test('two boards differ where just one of them is live', () => {
  expect(difference(parsePicture('OO.'), parsePicture('.OO'))).toEqual(parsePicture('O.O'));
});

test('changing one cell of the first start usually leaves the boards nothing alike', () => {
  const { cells, world, view } = randomStart(FIRST_SEED);
  const future = after(cells, 100, world);
  const unlike = cellsIn(view).filter((cell) => {
    const other = after(withCells(cells, [cell], !isAlive(cells, cell)), 100, world);
    return difference(future, other).length > future.length / 2;
  });
  expect(unlike.length / cellsIn(view).length).toBeGreaterThan(0.75);
});

test('different starts that come to agree are not reported as the same start', () => {
  expect(describeTwins(1n, 1, 0)).toBe(
    'The starts differed in 1 cell, yet in generation 1 the boards agree. Now they always will.',
  );
});
