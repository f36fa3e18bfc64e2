import { describe, expect, test } from 'vitest';
import { advanced } from '../../../src/exercises/check/advanced.ts';
import { runnerStepper } from '../../../src/life/analysis/fast-stepper.ts';
import { identifyTreeSync } from '../../../src/life/analysis/identify-tree.ts';
import { parseRleBody } from '../../../src/life/formats/rle.ts';
import { translate, union, without } from '../../../src/life/pattern.ts';
import { parseRule } from '../../../src/life/rule.ts';
import { ORIENTATIONS, orient } from '../../../src/life/symmetry.ts';
import { treeOf } from '../../../src/life/tree/builder.ts';
import { shiftTree } from '../../../src/life/tree/edit.ts';
import { LIFE_ON_PLANE, PLANE } from '../../../src/life/world.ts';
import { CLASSICS, classic } from './classics.ts';

const GOSPER = { kind: 'gun', period: 30, name: 'Gosper glider gun' };
const gun = classic('gosper-glider-gun');

const later = (cells, generations) => advanced(cells, generations, LIFE_ON_PLANE, runnerStepper);
const verdictOn = (cells, world = LIFE_ON_PLANE) =>
  identifyTreeSync(treeOf(cells), world, undefined, { starts: CLASSICS });

describe('a gun or puffer of the library is named', () => {
  const engines = CLASSICS.filter(({ kind }) => kind === 'gun' || kind === 'puffer');

  test.each(engines.map(({ id, name }, index) => [name, 37 + 41 * index, ORIENTATIONS[index % 8], id]))(
    'as the %s, after %i generations and %s',
    (name, age, way, id) => {
      expect(verdictOn(orient(later(classic(id), age), way)).name).toBe(name);
    },
  );

  test('in every phase with its stream cut off', () => {
    for (let age = 300; age < 330; age++) {
      const engine = later(gun, age).filter(({ y }) => y < 12 || (y < 16 && age % 30 >= 20));
      expect(verdictOn(orient(engine, ORIENTATIONS[age % 8]))).toEqual(GOSPER);
    }
  });

  test('with a gap in its stream', () => {
    // The first glider is out by generation 30, and goes 75 cells each way in 300 more.
    const farGlider = translate(without(later(gun, 30), gun), 75, 75);
    expect(verdictOn(union(gun, farGlider))).toEqual(GOSPER);
  });

  test('2^70 cells out', () => {
    const far = shiftTree(treeOf(later(gun, 7)), 2n ** 70n, 0n);
    expect(identifyTreeSync(far, LIFE_ON_PLANE, undefined, { starts: CLASSICS })).toEqual(GOSPER);
  });
});

describe('a gun of period 30 has no name', () => {
  const UNNAMED = { kind: 'gun', period: 30 };

  test.each([
    ['a block', translate(classic('block'), 0, 20)],
    ['a second gun', translate(gun, 0, 40)],
    ['a glider off its lane', translate(classic('glider'), 60, 20)],
    ['a cell that dies at once', [{ x: 0, y: 0 }]],
  ])('beside %s', (_, other) => {
    expect(verdictOn(union(gun, other))).toEqual(UNNAMED);
  });

  test("under a rule that is not the library's", () => {
    expect(verdictOn(gun, { rule: parseRule('B3/S238'), edges: PLANE })).toEqual(UNNAMED);
  });
});

test('part of a gun is not that gun if it fires otherwise', () => {
  const simkin = classic('simkin-glider-gun');
  const twoBarrelled = simkin.filter(({ y }) => y < 16);
  expect(simkin.length - twoBarrelled.length).toBe(classic('eater-1').length);
  expect(verdictOn(twoBarrelled)).toEqual({ kind: 'gun', period: 120 });
});

test('a methuselah is named only as the library draws it', () => {
  expect(verdictOn(parseRleBody('2o$b2o$bo!')).name).toBe('R-pentomino');
  expect(verdictOn(later(classic('r-pentomino'), 10)).name).toBeUndefined();
});
