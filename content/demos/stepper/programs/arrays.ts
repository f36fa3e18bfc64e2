import lagging from 'virtual:gliderbook/traced/faulty/move-zeroes-lagging';
import byCounting from 'virtual:gliderbook/traced/move-zeroes-by-counting';
import byPointers from 'virtual:gliderbook/traced/move-zeroes-by-pointers';
import { countOf, type Stop, type Traced } from 'gliderbook/kit';
import { NUMBERS } from '../inputs.ts';
import type { Narration, Program } from '../program.ts';
import { record, turnOfLoop } from '../trace.ts';

/** The variables of the algorithms that sweep an array. */
export interface Sweep {
  nums: number[];
  i: number;
  zeros: number;
  to: number;
  slow: number;
  fast: number;
}

/** The answer to Move Zeroes, by way of a copy. */
export function zerosLast(nums: readonly number[]): number[] {
  return [...nums.filter((each) => each !== 0), ...nums.filter((each) => each === 0)];
}

export const isSwap = ({ code }: Stop): boolean => code.startsWith('[nums[');

const isRight = ({ nums }: Sweep, input: number[]): boolean => String(nums) === String(zerosLast(input));

function sweeping(traced: Traced, narration: Narration<number[], Sweep>): Program<number[], Sweep> {
  return {
    listing: traced.listing,
    trace: (nums) => record(traced, nums),
    strides: [turnOfLoop('Next turn', 0)],
    narration: {
      call: () => 'Nothing has run yet. Press Step, or first type an array of your own.',
      end: (sweep, _, input) =>
        isRight(sweep, input)
          ? 'Finished. Any zeros are at the end, and the other numbers are in their old order.'
          : `Finished, but the answer should be ${NUMBERS.write(zerosLast(input))}.`,
      ...narration,
    },
    isRight,
  };
}

export const kindOf = (value: number | undefined): 'zero' | 'non-zero' => (value === 0 ? 'zero' : 'non-zero');

const POINTERS: Narration<number[], Sweep> = {
  'let slow': () => 'The slow pointer starts at index 0.',
  'fast <': ({ nums, slow, fast }, { held }) =>
    held
      ? `Fast is at index ${fast}. The case is ${kindOf(nums[slow])} under slow, ${kindOf(nums[fast])} under fast.`
      : 'Fast has run off the end, so the loop stops.',
  'nums[slow] !==': ({ nums, slow }, { held }) =>
    held ? `Slow is on ${nums[slow]}, which needs no moving.` : 'Slow is on a zero: a place to be filled.',
  'nums[fast] !==': ({ nums, fast }, { held }) =>
    held
      ? `Fast has found ${nums[fast]} to fill it with.`
      : 'Both are on zeros. Slow waits, and fast will look further.',
  '[nums[': ({ nums, slow, fast }) => `Swap: ${nums[slow]} goes to index ${slow}, and the zero to index ${fast}.`,
  'slow++': ({ nums, slow }) => `The ${nums[slow - 1]} is settled, so slow moves on to index ${slow}.`,
};

export const ARRAY_PROGRAMS = {
  'move-zeroes-by-counting': sweeping(byCounting, {
    'let zeros': () => 'No zeros have been seen so far.',
    'i <': ({ i }, { held }) => (held ? `Look at index ${i}.` : 'There are no more numbers, so the loop stops.'),
    'nums[i] ===': ({ nums, i }, { held }) => (held ? 'It holds a zero.' : `It holds ${nums[i]}, which is not zero.`),
    'zeros++': ({ zeros }) => `That makes ${countOf(zeros, 'zero')} so far. Nothing moves.`,
    'const to': ({ nums, i, zeros, to }) =>
      `With ${countOf(zeros, 'zero')} before it, the ${nums[i]} belongs at index ${i} − ${zeros} = ${to}.`,
    '[nums[': ({ nums, i, to }) =>
      to === i
        ? `The ${nums[i]} is swapped with itself, which changes nothing.`
        : `Swap: ${nums[to]} goes to index ${to}, and a zero to index ${i}.`,
  }),
  'move-zeroes-by-pointers': sweeping(byPointers, POINTERS),
  'move-zeroes-lagging': sweeping(lagging, POINTERS),
};
