import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePicture } from '../../src/life/formats/picture.ts';
import { History } from '../../src/life/history.ts';
import { generationsOf } from '../../src/life/step.ts';
import { LIFE_ON_PLANE } from '../../src/life/world.ts';
import { classic } from './analysis/classics.ts';

const rPentomino = parsePicture('.OO\nOO.\n.O.');
const truth = generationsOf(rPentomino, 201);

test('any generation comes back right, in any order, within the byte cap', async () => {
  const visits = fc.array(fc.integer({ min: 0, max: 200 }), { maxLength: 8 });
  const property = fc.asyncProperty(visits, fc.constantFrom(0, 5000, 60_000), async (generations, maxBytes) => {
    const history = new History(rPentomino, LIFE_ON_PLANE, { maxBytes });
    for (const generation of generations) {
      const expected = truth.slice(Math.max(0, generation - 2), generation + 1).reverse();
      expect(await history.lookBack(BigInt(generation), 2)).toEqual(expected);
      expect(history.bytes).toBeLessThanOrEqual(maxBytes);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test('two replays at once do not disturb each other', async () => {
  const history = new History(rPentomino, LIFE_ON_PLANE, { maxBytes: 5000 });
  expect(await Promise.all([history.at(150n), history.at(90n)])).toEqual([truth[150], truth[90]]);
  expect(history.populations).toEqual(truth.slice(0, 151).map((cells) => cells.length));
});

test('a replay can be stopped, and the history still works', async () => {
  const history = new History(rPentomino, LIFE_ON_PLANE);
  const stop = new AbortController();
  const endless = history.at(10n ** 12n, stop.signal);
  stop.abort();
  await expect(endless).rejects.toThrow();
  expect(await history.at(30n)).toEqual(truth[30]);
});

test('it stops before the generation that would pass its cap', async () => {
  // A pulsar has 48, 56 and then 72 cells.
  const history = new History(classic('pulsar'), LIFE_ON_PLANE, { maxPopulation: 56 });
  await expect(history.at(3n)).rejects.toThrow('more than 56 live cells');
  expect(history.populations).toEqual([48, 56]);
});
