import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsIn } from '../../../src/life/cell.ts';
import { parseRleBody } from '../../../src/life/formats/rle.ts';
import { canPack, PACKED_REACH, pack, stepPacked, unpack } from '../../../src/life/list/packed.ts';
import { stepSkippingQuietRows } from '../../../src/life/list/quiet-rows.ts';
import { union } from '../../../src/life/pattern.ts';
import { LIFE, parseRule, ruleOf } from '../../../src/life/rule.ts';
import { soup } from '../../../src/life/soup.ts';
import { generationsOf, step } from '../../../src/life/step.ts';
import { LIFE_ON_PLANE, PLANE } from '../../../src/life/world.ts';
import { CLASSICS } from '../analysis/classics.ts';

const counts = [1, 2, 3, 4, 5, 6, 7, 8];
const rules = fc
  .tuple(fc.subarray(counts), fc.subarray([0, ...counts]))
  .map(([birth, survival]) => ruleOf(birth, survival));
const side = fc.integer({ min: 1, max: 20 });
const position = fc.oneof(fc.integer({ min: -20, max: 5 }), fc.constantFrom(1 - PACKED_REACH, PACKED_REACH - 21));
const boxes = fc.record({ x: position, y: position, width: side, height: side });

test.each(['plane', 'wrap', 'dead'] as const)('the packed stepper agrees with the reference, with %s edges', (kind) => {
  fc.assert(
    fc.property(rules, boxes, fc.integer(), fc.constantFrom(0.05, 0.4, 0.95), (rule, box, seed, density) => {
      const world = { rule, edges: kind === 'plane' ? PLANE : { kind, board: box } };
      let expected = soup(box, seed, density);
      let packed = pack(expected);
      for (let generation = 0; generation < 4; generation++) {
        [expected, packed] = [step(expected, world), stepPacked(packed, world)];
        expect(JSON.stringify(unpack(packed))).toBe(JSON.stringify(expected));
      }
    }),
    { seed: 1970, numRuns: 300 },
  );
});

test('it gives the measured populations of the classic patterns', () => {
  for (const { id, rle, rule, populationAt } of CLASSICS) {
    const world = { rule: parseRule(rule), edges: PLANE };
    let cells = pack(parseRleBody(rle));
    for (let generation = 1; generation <= 100; generation++) {
      cells = stepPacked(cells, world);
      if (generation in populationAt) expect(cells.length, `${id} at ${generation}`).toBe(populationAt[generation]);
    }
  }
});

test('skipping quiet rows changes nothing, wherever the quiet is broken', () => {
  // Blocks stand under every rule with S3 and no B1 or B2; under the others nothing is quiet.
  const blocks = cellsIn({ x: -12, y: -60, width: 24, height: 120 }).filter(({ x, y }) => x & 2 && y & 2);
  const patches = fc.array(fc.tuple(fc.integer({ min: -70, max: 70 }), fc.integer()), { maxLength: 4 });
  fc.assert(
    fc.property(fc.oneof(fc.constant(LIFE), rules), patches, (rule, placed) => {
      const world = { rule, edges: PLANE };
      const start = union(blocks, ...placed.map(([y, seed]) => soup({ x: 12, y, width: 6, height: 4 }, seed)));
      const generations = generationsOf(start, 8, world).map(pack);
      for (let now = 3; now < generations.length; now++) {
        const [twoAgo, previous, current] = generations.slice(now - 3, now);
        expect(stepSkippingQuietRows(twoAgo, previous, current, world).join()).toBe(generations[now].join());
      }
    }),
    { seed: 1970, numRuns: 50 },
  );
});

test('cells out of reach cannot be packed', () => {
  expect(canPack([{ x: PACKED_REACH - 1, y: 0 }], LIFE_ON_PLANE)).toBe(true);
  expect(canPack([{ x: 0, y: -PACKED_REACH }], LIFE_ON_PLANE)).toBe(false);
});
