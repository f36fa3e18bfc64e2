import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { narrate } from '../../content/demos/stepper/program.ts';
import { ARRAY_PROGRAMS } from '../../content/demos/stepper/programs/arrays.ts';
import { BOARD_PROGRAMS } from '../../content/demos/stepper/programs/boards.ts';
import { DROP_DEAD } from '../../content/demos/stepper/programs/drop-dead.ts';
import { SPARSE_STEP } from '../../content/demos/stepper/programs/sparse.ts';
import { strideFrom } from '../../content/demos/stepper/trace.ts';
import { arraysTo, boardsOf, referenceMoveZeroes, referenceNext } from '../algorithms/small-inputs.ts';

const GLIDER = JSON.parse('[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]');
const BOARDS = [GLIDER, [[1]], [[1], [1], [1]], ...boardsOf(2, 3)];
const ARRAYS = arraysTo(4);
const FAULTY = ['next-as-you-scan', 'move-zeroes-lagging'];

const PROGRAMS = [
  ...Object.entries({ ...BOARD_PROGRAMS, 'sparse-step': SPARSE_STEP, 'drop-dead': DROP_DEAD }).map((each) => [
    ...each,
    BOARDS,
  ]),
  ...Object.entries(ARRAY_PROGRAMS).map((each) => [...each, ARRAYS]),
];

describe.each(PROGRAMS)('the stepper on %s', (name, program, inputs) => {
  const lines = program.listing.map((tokens) => tokens.map(({ text }) => text).join(''));
  const runs = inputs.map((input) => ({ input, steps: program.trace(input) }));

  test("shows the lines of the algorithm's own file, less their types", () => {
    const file = readFileSync(`src/algorithms/${FAULTY.includes(name) ? 'faulty/' : ''}${name}.ts`, 'utf8');
    const bodyOf = (source) => source.slice(source.findIndex((line) => line.includes('function ')) + 1);
    const untyped = file.replace(/(?<=\])!|(?<=new \w+)<.*>/g, '');
    expect(bodyOf(lines)).toEqual(bodyOf(untyped.trim().split('\n')));
  });

  test('lights the line on which the code of each step stands', () => {
    const inner = runs.flatMap(({ steps }) => steps).filter(({ kind }) => kind !== 'call' && kind !== 'end');
    expect(inner.length).toBeGreaterThan(0);
    expect(inner.filter(({ line, code }) => !lines[line - 1].includes(code))).toEqual([]);
  });

  test('has a whole sentence for every step', () => {
    const said = runs.flatMap(({ input, steps }) => steps.map((step) => narrate(program, step, input)));
    expect(said.filter((words) => /undefined|NaN/.test(words) || !/^[A-Z].*\.$/.test(words))).toEqual([]);
  });

  test(FAULTY.includes(name) ? 'ends in a wrong answer on some inputs' : 'always ends in the right answer', () => {
    const verdicts = new Set(runs.map(({ input, steps }) => program.isRight(steps.at(-1).variables, input)));
    expect(verdicts).toEqual(new Set(FAULTY.includes(name) ? [true, false] : [true]));
  });
});

test.each(['next-by-copy', 'next-by-marks', 'next-by-bits'])('a watched %s still gives the next generation', (name) => {
  for (const input of BOARDS) {
    const { board, next = board } = BOARD_PROGRAMS[name].trace(input).at(-1).variables;
    expect(next).toEqual(referenceNext(input));
  }
});

test('a run of the two pointers goes through the lines that a hand trace does, and leaves its input alone', () => {
  const nums = [0, 0, 7];
  const steps = ARRAY_PROGRAMS['move-zeroes-by-pointers'].trace(nums);
  expect(steps.map(({ line }) => line)).toEqual([1, 2, 3, 4, 6, 3, 4, 6, 7, 8, 3, 11]);
  expect(steps.map(({ variables }) => variables.nums.join(''))).toEqual([
    ...Array(8).fill('007'),
    ...Array(4).fill('700'),
  ]);
  expect(steps.at(-1).variables).toEqual({ nums: referenceMoveZeroes(nums), slow: 1 });
  expect(nums).toEqual([0, 0, 7]);
});

describe('a stride', () => {
  const landings = (program, name) => {
    const [steps, stride] = [program.trace(GLIDER), program.strides.find((each) => each.name === name)];
    const landed = [];
    for (let at = strideFrom(steps, 0, stride); at < steps.length - 1; at = strideFrom(steps, at, stride)) {
      landed.push(steps[at].variables);
    }
    return landed;
  };

  test('of a cell lands once on each cell, with its work done', () => {
    const written = landings(BOARD_PROGRAMS['next-by-copy'], 'Next cell').map(({ next, row, col }) => next[row][col]);
    expect(written.join('')).toBe('000101011010');
  });

  test('of a pass lands between the passes, and then after them', () => {
    const boardsAfter = (name) => landings(BOARD_PROGRAMS[name], 'Next pass').map(({ board }) => board.join(' '));
    expect(boardsAfter('next-by-marks')).toEqual(['0,-1,0 2,0,1 -1,1,1 0,2,0', '0,0,0 1,0,1 0,1,1 0,1,0']);
    expect(boardsAfter('next-by-bits')).toEqual(['0,1,0 2,0,3 1,3,3 0,2,0', '0,0,0 1,0,1 0,1,1 0,1,0']);
  });

  test('of a pass finds eight counts for each live cell in the map of the sparse step', () => {
    const [{ counts }] = landings(SPARSE_STEP, 'Next pass');
    expect([...counts.values()].reduce((a, b) => a + b)).toBe(5 * 8);
    expect(counts.get('1,1')).toBe(5);
  });
});
