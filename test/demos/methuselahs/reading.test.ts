import { expect, test } from 'vitest';
import { readingOf } from '../../../content/demos/methuselahs/read-rle.ts';
import { describeRun, firstChangedRun, runAt } from '../../../content/demos/methuselahs/reading.ts';
import { formatPicture } from '../../../src/life/formats/picture.ts';

test('each run is put into words, with its row and columns', () => {
  expect(readingOf('b2o3$o$!').runs.map(describeRun)).toEqual([
    'is 1 dead cell: row 1, column 1',
    'is 2 live cells: row 1, columns 2 to 3',
    'ends row 1, leaves 2 rows empty, and goes to the start of row 4',
    'is 1 live cell: row 4, column 1',
    'ends row 4 and goes to the start of row 5',
  ]);
});

test('a cell belongs to the run that spells it out, and one left out belongs to none', () => {
  const { runs } = readingOf('b2o$2o!');
  expect([runAt(runs, { x: 2, y: 0 }), runAt(runs, { x: 0, y: 1 }), runAt(runs, { x: 2, y: 1 })]).toEqual([1, 3, -1]);
});

test('an edit points at the run that it changed', () => {
  expect(firstChangedRun(readingOf('b2o$2o!').runs, readingOf('b2o$3o!').runs)).toBe(3);
  expect(firstChangedRun(readingOf('b2o$2o!').runs, readingOf('b2o!').runs)).toBe(1);
});

test('a placed pattern moves to the origin together with its board', () => {
  const { cells, world } = readingOf('#CXRLE Pos=1,2\nx = 1, y = 1, rule = B3/S23:T10,8\no!').scene;
  expect(cells).toEqual([{ x: 0, y: 0 }]);
  expect(world.edges).toEqual({ kind: 'wrap', board: { x: -6, y: -6, width: 10, height: 8 } });
});

test('a pattern too large for a figure is refused, and one at the limit is not', () => {
  expect(readingOf('5000o$5000o!').scene.cells).toHaveLength(10_000);
  expect(() => readingOf('5000o$5001o!')).toThrow(/10,001 live cells.*room for 10,000/);
  expect(() => readingOf('o99999bo!')).toThrow(/100,001 cells across/);
});

test("the lesson's answer is two blocks with two empty rows between them", () => {
  expect(formatPicture(readingOf('2o$2o3$2o$2o!').scene.cells)).toBe('OO\nOO\n..\n..\nOO\nOO');
});
