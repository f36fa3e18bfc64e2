import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../src/life/errors.ts';
import { HashLifeStepper } from '../../../src/life/fast/hashlife.ts';
import { OutOfMemory } from '../../../src/life/fast/stepper.ts';
import { parseRleBody } from '../../../src/life/formats/rle.ts';
import { nextGeneration } from '../../../src/life/list/next-generation.ts';
import { boundsOf, translate } from '../../../src/life/pattern.ts';
import { LIFE, parseRule, ruleOf } from '../../../src/life/rule.ts';
import { soup } from '../../../src/life/soup.ts';
import { after } from '../../../src/life/step.ts';
import { treeOf } from '../../../src/life/tree/builder.ts';
import { EMPTY_TREE } from '../../../src/life/tree/cell-tree.ts';
import { shiftTree, treeUnion } from '../../../src/life/tree/edit.ts';
import { exactBox } from '../../../src/life/tree/measure.ts';
import { cellsOf } from '../../../src/life/tree/unfold.ts';
import { LIFE_ON_PLANE } from '../../../src/life/world.ts';
import { pixelsOf } from '../pixels.ts';

const GLIDER = parseRleBody('bo$2bo$3o!');
const LIDKA = parseRleBody('bo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!');
const GUN = parseRleBody(
  '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!',
);
const AMPLE = 2 ** 28;
/** One page, which holds some 900 squares. */
const TINY = 2 ** 16;
const [NEVER, ALREADY] = [Infinity, -Infinity];

function started(cells, maxBytes = AMPLE, rule = LIFE) {
  const stepper = new HashLifeStepper(rule, maxBytes);
  stepper.load(treeOf(cells));
  return stepper;
}

/** Gives what each call went. */
function runAll(stepper, generations, deadlineMs = NEVER) {
  const calls = [];
  for (let left = BigInt(generations); left > 0n; left -= calls.at(-1)) calls.push(stepper.run(left, deadlineMs));
  return calls;
}

function expectToHold(stepper, cells) {
  expect(stepper.save()).toEqual(treeOf(cells));
  expect(stepper.population()).toBe(BigInt(cells.length));
  expect(stepper.bounds()).toEqual(cells.length ? exactBox(boundsOf(cells)) : null);
}

const anyRule = fc.oneof(
  fc.constant(LIFE),
  fc
    .tuple(fc.subarray([1, 2, 3, 4, 5, 6, 7, 8]), fc.subarray([0, 1, 2, 3, 4, 5, 6, 7, 8]))
    .map(([birth, survival]) => ruleOf(birth, survival)),
);
const between = (min, max) => fc.integer({ min, max });
const position = fc.oneof(between(-70, 70), between(-(2 ** 20), 2 ** 20));
const anySoup = fc
  .tuple(
    fc.record({ x: position, y: position, width: between(1, 36), height: between(1, 36) }),
    fc.nat(),
    fc.constantFrom(0.1, 0.5, 0.9),
  )
  .map(([box, seed, density]) => soup(box, seed, density));

describe.each([
  ['left alone', AMPLE, NEVER],
  ['interrupted and short of memory', 2 * TINY, ALREADY],
])('%s', (_, maxBytes, deadlineMs) => {
  test('it follows the reference under any rule, wherever the pattern is', () =>
    fc.assert(
      fc.property(
        anyRule,
        anySoup,
        fc.array(between(0, 18), { minLength: 1, maxLength: 3 }),
        (rule, start, lengths) => {
          const stepper = started(start, maxBytes, rule);
          let expected = start;
          for (const length of lengths) {
            runAll(stepper, length, deadlineMs);
            expected = after(expected, length, { ...LIFE_ON_PLANE, rule });
            expectToHold(stepper, expected);
          }
        },
      ),
      { seed: 1, numRuns: 25 },
    ));

  test('Lidka ends with 1,623 cells', () => {
    const stepper = started(LIDKA, 4 * maxBytes);
    runAll(stepper, 2 ** 20, deadlineMs);
    expect(stepper.population()).toBe(1623n);
  });
});

test.each([
  ['B3/S23', 700],
  ['B36/S23', 513],
  ['B3678/S34678', 300],
])('a %s soup is the same after %i generations, however often it is collected', (name, generations) => {
  const world = { ...LIFE_ON_PLANE, rule: parseRule(name) };
  const start = soup({ x: -20, y: 5, width: 70, height: 70 }, 3);
  let expected = start;
  for (let done = 0; done < generations; done++) expected = nextGeneration(expected, world);
  for (const maxBytes of [TINY, 3 * TINY, AMPLE]) {
    const stepper = started(start, maxBytes, world.rule);
    runAll(stepper, generations, ALREADY);
    expectToHold(stepper, expected);
    expect(stepper.bytes).toBeLessThanOrEqual(maxBytes);
  }
});

test('a leap that is interrupted leaves the pattern as it was, and is taken up again', () => {
  const start = soup({ x: 0, y: 0, width: 700, height: 700 }, 1, 0.02);
  const stepper = started(start);
  expect(stepper.run(1n, ALREADY)).toBe(0n);
  expectToHold(stepper, start);
  runAll(stepper, 1, ALREADY);
  expectToHold(stepper, after(start, 1));
});

test('a long run reports generations as it goes', () => {
  expect(runAll(started(LIDKA), 20_000, ALREADY).filter(Boolean).length).toBeGreaterThan(20);
});

test('loading again keeps the cache', () => {
  const start = soup({ x: 0, y: 0, width: 600, height: 600 }, 1);
  const stepper = started(start);
  runAll(stepper, 32);
  stepper.load(treeOf(start));
  expect(runAll(stepper, 32, ALREADY)).not.toContain(0n);
  expect(runAll(started(start), 32, ALREADY)).toContain(0n);
});

test('a full store makes room for a new pattern', () => {
  const stepper = started(LIDKA, TINY);
  for (let seed = 1; seed <= 4; seed++) {
    const cells = soup({ x: 0, y: 0, width: 300, height: 300 }, seed, 0.02);
    stepper.load(treeOf(cells));
    expectToHold(stepper, cells);
  }
  expect(() => stepper.load(treeOf(soup({ x: 0, y: 0, width: 600, height: 600 }, 1, 0.02)))).toThrow(OutOfMemory);
});

test('out of memory, it keeps the last whole generation', () => {
  const rule = parseRule('B2/S');
  const start = soup({ x: 0, y: 0, width: 9, height: 9 }, 2);
  const stepper = started(start, TINY, rule);
  const generations = stepper.run(10_000n, NEVER);
  expect(() => stepper.run(1n, NEVER)).toThrow(OutOfMemory);
  expect(generations).toBeGreaterThan(64n);
  let expected = start;
  for (let done = 0n; done < generations; done++) expected = nextGeneration(expected, { ...LIFE_ON_PLANE, rule });
  expectToHold(stepper, expected);
});

test('the Gosper gun has 178,957,021 cells after 2^30 generations', () => {
  const stepper = started(GUN);
  expect(stepper.run(2n ** 30n, NEVER)).toBe(2n ** 30n);
  expect(stepper.population()).toBe(178_957_021n);
});

test('far past 2^53, the gun still adds five cells in every 30 generations, and its stream 15 rows in every 60', () => {
  const periods = 10n ** 40n + 1n;
  const stepper = started(GUN);
  runAll(stepper, 120n + 60n * periods);
  const early = exactBox(boundsOf(after(GUN, 120)));
  expect(stepper.population()).toBe(36n + 5n * (4n + 2n * periods));
  expect(stepper.bounds()).toEqual({
    ...early,
    width: early.width + 15n * periods,
    height: early.height + 15n * periods,
  });
});

test('a glider flies to the edge of the greatest tree, and is refused beyond it', () => {
  const stepper = started(GLIDER);
  const flown = stepper.run(2n ** 600n, NEVER);
  expect(flown).toBeGreaterThanOrEqual(2n ** 511n);
  expect(() => stepper.run(2n ** 600n, NEVER)).toThrow(
    new Refusal('The pattern would grow to more than 2^512 cells across.'),
  );
  expect(stepper.bounds()).toEqual({ x: flown / 4n, y: flown / 4n, width: 3n, height: 3n });
});

test('nothing, and a blinker, go any distance at once', () => {
  const [empty, blinker] = [started([]), started(parseRleBody('$3o!'))];
  expect([empty.run(2n ** 5000n, NEVER), empty.save(), empty.bounds()]).toEqual([2n ** 5000n, EMPTY_TREE, null]);
  runAll(blinker, 2n ** 5000n + 1n);
  expectToHold(blinker, parseRleBody('bo$bo$bo!'));
});

test('any viewport is filled as it is from a list of cells, with squares that repeat', async () => {
  const tile = treeOf(soup({ x: -70, y: -30, width: 128, height: 100 }, 1, 0.03));
  const scene = [0n, 128n, 256n, -256n].map((shift) => shiftTree(tile, shift, shift / 2n)).reduce(treeUnion);
  const stepper = started(translate(GLIDER, 9, 9));
  stepper.load(scene);
  const list = cellsOf(scene);
  expect(stepper.bounds()).toEqual(exactBox(boundsOf(list)));
  const [corner, side] = [between(-400, 50), between(1, 700)];
  await fc.assert(
    fc.asyncProperty(
      corner,
      corner,
      side,
      side,
      fc.constantFrom(1, 2, 3, 4, 16, 24, 64),
      fc.boolean(),
      async (...drawn) => {
        const [x, y, across, down, cellsPerPixel, isAligned] = drawn;
        const snap = (at) => (isAligned ? at - (at % cellsPerPixel) : at);
        const [width, height] = [across, down].map((cells) => Math.ceil(cells / cellsPerPixel));
        const viewport = { x: snap(x), y: snap(y), width, height, cellsPerPixel };
        expect(Buffer.compare(stepper.fill(viewport), pixelsOf(list, viewport))).toBe(0);
      },
    ),
    { seed: 2, numRuns: 200 },
  );
});
