import { expect, test } from 'vitest';
import { phasesOf } from '../../../content/demos/oscillators/oscillator.ts';
import {
  describeDifference,
  describePeriodGuess,
  judgePeriod,
} from '../../../content/demos/oscillators/period-guess.ts';
import { oscillator } from './library.ts';

test.each([
  ['caterer', 3, 'right'],
  ['caterer', 6, 'multiple'],
  ['caterer', 999, 'multiple'],
  ['caterer', 4, 'different'],
  ['fumarole', 3, 'different'],
  ['mold', 2, 'mirrored'],
  ['pinwheel', 1, 'turned'],
  ['pinwheel', 2, 'turned'],
  ['tumbler', 7, 'mirrored'],
  ['tumbler', 21, 'mirrored'],
  ['tumbler', 14, 'right'],
])('for the %s, a guess of %i is judged "%s"', (id, guess, verdict) => {
  expect(judgePeriod(oscillator(id), guess)).toBe(verdict);
});

test('only the right answer gives the name away', () => {
  const named = [1, 2, 4, 8].map((guess) => describePeriodGuess(oscillator('mold'), guess).includes('mold'));
  expect(named).toEqual([false, false, true, false]);
});

test("the blinker's two phases differ in four cells", () => {
  const [across = [], upright = []] = phasesOf(oscillator('blinker'));
  expect(describeDifference(across, upright)).toBe('4 cells differ.');
  expect(describeDifference(across, across)).toBe('Every cell matches.');
});
