import { expect, test } from 'vitest';
import { describeHaul, shareOf, surveysOf, tallyOf } from '../../../content/demos/soups/census.ts';
import { curveOf } from '../../../content/demos/soups/densities.ts';
import { describeEstimate, meanOf, ratioOf, reaches } from '../../../content/demos/soups/estimate.ts';

const left = (seed, counts) => ({
  seed,
  objects: counts && Object.entries(counts).map(([code, count]) => ({ code, count })),
});
const SOUPS = [left(1, { a: 1, b: 3 }), left(2, null), left(3, { a: 5, c: 1 }), left(4, {})];

test('the bar of a mean is twice the standard deviation over the root of the count', () => {
  // The deviations are -3, -1, 1 and 3, so the variance is 20 / 3.
  expect(meanOf([2, 4, 6, 8])).toEqual({ value: 5, margin: expect.closeTo(Math.sqrt(20 / 3)) });
});

test('objects that come in fours give no shorter a bar than objects that come alone', () => {
  const alone = [0, 1, 1, 0, 1].map((part) => [part, 1]);
  expect(ratioOf(alone.map(([part]) => [4 * part, 4])).margin).toBeCloseTo(ratioOf(alone).margin);
});

test('one trial, or an object never seen, has no bar and agrees with nothing', () => {
  expect(meanOf([])).toBeNull();
  expect(reaches(meanOf([0.3]), 0.3)).toBe(false);
  expect(shareOf(SOUPS, 'd')).toEqual({ value: 0, margin: null });
});

test('a share counts a soup that dies, and leaves out one that never settles', () => {
  // The three soups stray by -1.4, 1.4 and 0 objects from a share of 0.6.
  const margin = (2 * Math.sqrt(2 * 1.96 * 1.5)) / 10;
  expect(shareOf(SOUPS, 'a')).toEqual({ value: 0.6, margin: expect.closeTo(margin) });
  expect(describeHaul(SOUPS)).toBe('3 soups left 10 objects (1 more did not settle)');
});

test('a tally puts the commonest first, and remembers where each was first seen', () => {
  expect(tallyOf(SOUPS)).toEqual([
    { code: 'a', count: 6, seed: 1 },
    { code: 'b', count: 3, seed: 1 },
    { code: 'c', count: 1, seed: 3 },
  ]);
});

test('surveys share no soup, and an unfinished one is not shown', () => {
  expect(surveysOf([1, 2, 3, 4, 5], 2)).toEqual([
    [1, 2],
    [3, 4],
  ]);
});

test('the curve averages the boards that began at the same density', () => {
  const boards = Array.from({ length: 23 }, (_, index) => ({ 100: index }));
  const means = curveOf(boards, 100).map(([start, mean]) => [start, mean.value]);
  expect(means.slice(0, 3)).toEqual([
    [0, 10.5],
    [0.05, 11.5],
    [0.1, 2],
  ]);
});

test('a point on the curve has no bar until it has ten boards', () => {
  const boards = Array.from({ length: 9 * 21 + 1 }, (_, index) => ({ 100: index }));
  const [[, tenBoards], [, nineBoards]] = curveOf(boards, 100);
  expect(tenBoards.margin).toBeGreaterThan(0);
  expect(nineBoards.margin).toBeNull();
});

test('an estimate and its bar are written to the same number of places', () => {
  expect(describeEstimate({ value: 0.3086, margin: 0.0123 })).toBe('30.9 ± 1.2%');
  expect(describeEstimate({ value: 0.0097, margin: 0.0011 })).toBe('0.97 ± 0.11%');
});
