import { expect, test } from 'vitest';
import {
  challengeTo,
  ENTITIES,
  ENTITY_IDS,
  type Entity,
  VIEWS,
  viewOf,
} from '../../../content/demos/philosophy/views.ts';

const SORTINGS = Array.from(
  { length: 2 ** ENTITY_IDS.length },
  (_, bits) => new Set(ENTITY_IDS.filter((_, index) => bits & (1 << index))),
);

test.each<[Entity[], string]>([
  [ENTITY_IDS, 'Realist throughout'],
  [['electron', 'gene', 'person', 'hurricane', 'glider'], 'Realist about patterns'],
  [['electron', 'gene', 'person'], 'Selective realist'],
  [['person', 'hurricane'], 'Instrumentalist about the unseen'],
  [[], 'Instrumentalist throughout'],
])('counting %j as real is nearest to "%s"', (real, name) => {
  expect(VIEWS[viewOf(new Set(real))]?.name).toBe(name);
});

test('counting one more entity as real never moves a reader towards instrumentalism', () => {
  for (const real of SORTINGS) {
    for (const entity of ENTITY_IDS) expect(viewOf(new Set([...real, entity]))).toBeLessThanOrEqual(viewOf(real));
  }
});

test('every mixed sorting is challenged on two answers that the reader really gave', () => {
  for (const real of SORTINGS.slice(1, -1)) {
    const [, kept, dropped] = /^You count (.+) as real, and (.+) as only useful/.exec(challengeTo(real)) ?? [];
    expect([...real].map((entity) => ENTITIES[entity])).toContain(kept);
    expect(ENTITY_IDS.filter((entity) => !real.has(entity)).map((entity) => ENTITIES[entity])).toContain(dropped);
  }
});

test('each end of the range has its own challenge', () => {
  expect(challengeTo(new Set(ENTITY_IDS))).toContain('what would a merely useful idea look like?');
  expect(challengeTo(new Set())).toContain('why do they work?');
});
