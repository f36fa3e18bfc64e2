import { expect, test } from 'vitest';
import { describePairGuess, lapsOf, periodOfPair } from '../../../content/demos/oscillators/pair.ts';
import { findCycle } from '../../../src/life/analysis/periodic.ts';
import { translate, union } from '../../../src/life/pattern.ts';
import { LIFE_ON_PLANE } from '../../../src/life/world.ts';
import { oscillator } from './library.ts';

test.each([
  ['blinker', 'pulsar', 6],
  ['mold', 'unix', 12],
  ['pulsar', 'pentadecathlon', 15],
  ['unix', 'pentadecathlon', 30],
  ['mold', 'mold', 4],
])('the %s beside the %s has period %i, and really runs so on one grid', (left, right, period) => {
  const pair = [oscillator(left), oscillator(right)] as const;
  expect(periodOfPair(pair)).toBe(period);
  const board = union(pair[0].scene.cells, translate(pair[1].scene.cells, 30, 0));
  expect(findCycle(board, LIFE_ON_PLANE, 100)).toEqual({ period, dx: 0, dy: 0 });
});

test.each([
  [12, 'Yes. They first come back together at generation 12, sooner than 4 × 6 = 24.'],
  [24, 'Both are back at generation 24, but not for the first time.'],
  [8, 'The unix is not back at generation 8.'],
  [10, 'Neither is back at generation 10.'],
])('for the mold and the unix, a guess of %i is told: %s', (guess, sentence) => {
  expect(describePairGuess([oscillator('mold'), oscillator('unix')], guess)).toContain(sentence);
});

test('laps fill as the generations pass, and start afresh after the last', () => {
  const laps = (generation: number) =>
    lapsOf(2, 6, generation)
      .map(({ end, progress }) => `${end}:${progress}`)
      .join(' ');
  expect([0, 3, 6, 7].map(laps)).toEqual(['2:0 4:0 6:0', '2:1 4:0.5 6:0', '2:1 4:1 6:1', '8:0.5 10:0 12:0']);
});
