import lagging from 'virtual:gliderbook/traced/faulty/move-zeroes-lagging';
import { expect, test } from 'vitest';
import { SMALL_BOARD } from '../../../content/demos/stepper/inputs.ts';
import { ARRAY_PROGRAMS } from '../../../content/demos/stepper/programs/arrays.ts';
import { DROP_DEAD } from '../../../content/demos/stepper/programs/drop-dead.ts';
import { mendsOf } from '../../../content/demos/two-pointers/mends.ts';
import { inputOf, summaryOf, swapsOf, timeRound } from '../../../content/demos/two-pointers/race.ts';
import { verdictOn } from '../../../content/demos/two-pointers/race-words.ts';
import { turnsOf } from '../../../content/demos/two-pointers/turns.ts';
import { arraysTo, referenceMoveZeroes } from '../../algorithms/small-inputs.ts';

const ARRAYS = arraysTo(5);

test("the lesson's array meets all four cases", () => {
  expect(turnsOf([5, 8, 0, 0, 3, 0, 6]).map((turn) => turn.case)).toEqual([
    'non-zero, non-zero',
    'non-zero, zero',
    'zero, zero',
    'zero, non-zero',
    'zero, zero',
    'zero, non-zero',
  ]);
});

test("every turn makes the move that the lesson's table gives for its case", () => {
  expect(new Set(ARRAYS.flatMap(turnsOf).map((turn) => `${turn.case}: ${turn.move}`))).toEqual(
    new Set([
      'zero, zero: Only fast moves',
      'zero, non-zero: Swap, and both move',
      'non-zero, zero: Both move',
      'non-zero, non-zero: Both move',
    ]),
  );
});

/** Whether the lesson's invariant holds, each time that the loop comes round. */
const invariantIn = (name, input) =>
  ARRAY_PROGRAMS[name]
    .trace(input)
    .filter(({ kind }) => kind === 'loop')
    .map(({ variables: { nums, slow, fast } }) => {
      const settled = nums.slice(0, slow).every((n, index) => n !== 0 && n === referenceMoveZeroes(input)[index]);
      return settled && (fast === slow + 1 || nums.slice(slow, fast).every((n) => n === 0));
    });

test('the invariant always holds for the two pointers, and the faulty version breaks it in one turn', () => {
  expect(ARRAYS.filter((nums) => invariantIn('move-zeroes-by-pointers', nums).includes(false))).toEqual([]);
  expect(invariantIn('move-zeroes-lagging', [0, 1, 2]).slice(0, 2)).toEqual([true, false]);
});

test('the missing step mends the function straight after the swap, and nowhere else', () => {
  const mends = mendsOf(lagging.listing, 'slow++;');
  expect(mends.map(({ after, failed }) => [after, failed === 0]).join(' ')).toBe(
    '3,false 4,false 5,false 6,false 7,true 8,false',
  );
  expect(mends[0].tried).toBe((3 ** 7 - 1) / 2);
  // Just before the swap, the step brings slow level with fast, so the swap does nothing.
  expect(mends[3].example).toEqual({ given: [0, 1], got: [0, 1], wanted: [1, 0] });
});

test('counting swaps every non-zero, and two pointers only those after a zero', () => {
  const nonZeros = (nums) => nums.filter((n) => n !== 0).length;
  const expected = (nums) => [nonZeros(nums), nums.includes(0) ? nonZeros(nums.slice(nums.indexOf(0))) : 0];
  expect(ARRAYS.map(swapsOf)).toEqual(ARRAYS.map(expected));
});

test('each kind of input has its zeros where it says', () => {
  expect(inputOf('Nowhere', 1000)).not.toContain(0);
  expect(inputOf('Only near the end', 1000).indexOf(0)).toBeGreaterThanOrEqual(900);
  expect(inputOf('All through', 1000).slice(0, 20)).toContain(0);
});

test('the racers take turns to go first, each on a copy', () => {
  const nums = [0, 1];
  const roundOf = (round, readings = [0, 3, 10, 15]) => timeRound(nums, round, () => readings.shift());
  expect([roundOf(0), roundOf(1), nums]).toEqual([
    [3, 5],
    [5, 3],
    [0, 1],
  ]);
});

test('a summary gives the extremes, the median and the wins, and a tie is no win', () => {
  const rounds = [
    [12, 2],
    [2, 3],
    [4, 4],
    [3, 5],
  ];
  expect(summaryOf(rounds, 0)).toEqual({ fastestMs: 2, medianMs: 3.5, slowestMs: 12, wins: 2 });
  expect(summaryOf(rounds.slice(0, 3), 1)).toEqual({ fastestMs: 2, medianMs: 3, slowestMs: 4, wins: 1 });
});

test.each([
  ['[[3,2]]', /^Two pointers won, this once/],
  ['[[3,2],[1,2]]', /0\.0 ms apart.* itself by 2\.0 ms\. Each has won/],
  ['[[1,2],[1,4]]', /2\.0 ms apart.*Counting has not lost/],
  ['[[1,1],[2,2]]', /Every round was a tie/],
])('the verdict on the rounds %s says no more than they show', (rounds, verdict) => {
  expect(verdictOn(JSON.parse(rounds))).toMatch(verdict);
});

test("the R-pentomino loses its middle cell, and the list's tail holds a copy until the cut", () => {
  const lists = DROP_DEAD.trace(SMALL_BOARD.read('011 110 010')).map(({ variables }) =>
    variables.cells.map(({ letter }) => letter).join(''),
  );
  expect([...new Set(lists)]).toEqual(['ABCDE', 'ABCEE', 'ABCE']);
});
