import { expect, test } from 'vitest';
import { futureOf } from '../../src/algorithms/hashlife/future-of.ts';
import { cellsOfSquare, SquareStore } from '../../src/algorithms/hashlife/squares.ts';
import { nextByTable } from '../../src/algorithms/next-by-table.ts';
import { nextRowByWords } from '../../src/algorithms/next-row-by-words.ts';
import { POWERS_OF_TWO, TEN_AND_ONES, tableFor } from '../../src/algorithms/window-table.ts';
import { contains } from '../../src/life/cell.ts';
import { cellSet } from '../../src/life/cell-map.ts';
import { parseRleBody } from '../../src/life/formats/rle.ts';
import { patternOf } from '../../src/life/pattern.ts';
import { seededRandom, soup } from '../../src/life/soup.ts';
import { after } from '../../src/life/step.ts';
import { boardsOf, referenceNext, shapesTo } from './small-inputs.ts';

const liveEntries = (table) => [...table.keys()].filter((sum) => table[sum]);

function squareOf(cells, side, store) {
  const live = cellSet(cells);
  return store.squareOf((x, y) => live.has({ x, y }), side);
}

test('with a 10 in the middle, the sums 3, 12 and 13 live', () => {
  expect(liveEntries(tableFor(TEN_AND_ONES))).toEqual([3, 12, 13]);
});

test('of the 512 windows, 56 give a birth and 28 + 56 a survival', () => {
  const table = tableFor(POWERS_OF_TWO);
  expect([table.length, liveEntries(table).length]).toEqual([512, 140]);
});

test('the table steps every board up to 4 by 4', () => {
  const wrong = shapesTo(4)
    .flatMap(([rows, cols]) => [...boardsOf(rows, cols)])
    .filter((board) => JSON.stringify(nextByTable(board)) !== JSON.stringify(referenceNext(board)));
  expect(wrong).toEqual([]);
});

test('words step every window at both ends of a row, and seeded rows of all 32 cells', () => {
  const bitsOf = (word) => [...(word >>> 0).toString(2).padStart(32, '0')].map(Number);
  const random = seededRandom(1);
  const windows = [0, 14, 29].flatMap((shift) =>
    Array.from({ length: 512 }, (_, bits) => [0, 3, 6].map((from) => ((bits >> from) & 7) << shift)),
  );
  const seeded = Array.from({ length: 300 }, () => [0, 1, 2].map(() => Math.floor(random() * 2 ** 32)));
  for (const rows of [...windows, ...seeded]) {
    expect(bitsOf(nextRowByWords(...rows)).join('')).toBe(referenceNext(rows.map(bitsOf))[1].join(''));
  }
});

test.each([4, 8, 16, 32])('the future of a square of side %i is its centre, a quarter of that later', (side) => {
  const store = new SquareStore();
  const centre = { x: side / 4, y: side / 4, width: side / 2, height: side / 2 };
  for (let seed = 0; seed < 160 / side; seed++) {
    // The cells outside the square are live too, and must make no difference.
    const cells = soup({ x: -4, y: -4, width: side + 8, height: side + 8 }, seed, 0.4);
    const future = futureOf(squareOf(cells, side, store), store);
    const expected = after(cells, side / 4).filter((cell) => contains(centre, cell));
    expect(patternOf(cellsOfSquare(future, centre.x, centre.y))).toEqual(expected);
  }
});

test('empty space takes one square of each size', () => {
  const store = new SquareStore();
  squareOf([], 64, store);
  expect(store.size).toBe(6);
});

test('the gun reaches generation 2^30 with the population that Golly gives, and 2^60 for about twice the work', () => {
  const gun = parseRleBody(
    '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!',
  );
  const leapTo = (power) => {
    const store = new SquareStore();
    const four = (a, b = a, c = a, d = a) =>
      store.join([
        [a, b],
        [c, d],
      ]);
    let [root, empty] = [squareOf(gun, 64, store), squareOf([], 32, store)];
    for (; root.side < 2 ** (power + 2); empty = four(empty)) {
      const [[nw, ne], [sw, se]] = root.quarters;
      const e = empty;
      root = four(four(e, e, e, nw), four(e, e, ne, e), four(e, sw, e, e), four(se, e, e, e));
    }
    return { future: futureOf(root, store), misses: store.futures.size };
  };
  const counted = new Map();
  const populationOf = (square) => {
    if (square.side === 1) return square.id;
    if (!counted.has(square))
      counted.set(
        square,
        square.quarters.flat().reduce((sum, each) => sum + populationOf(each), 0),
      );
    return counted.get(square);
  };
  const [near, far] = [leapTo(30), leapTo(60)];
  expect(populationOf(near.future)).toBe(178_957_021);
  expect(far.misses / near.misses).toBeLessThan(2.2);
});
