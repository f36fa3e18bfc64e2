import { expect, test } from 'vitest';
import { outcomeOf } from '../../../content/demos/still-lifes/damage.ts';
import { identify } from '../../../src/life/analysis/identify.ts';
import { isAlive, withCells } from '../../../src/life/pattern.ts';
import { catalogue, classic } from '../../life/analysis/classics.ts';

const beehive = classic('beehive');

async function damage(x: number, y: number) {
  const damaged = withCells(beehive, [{ x, y }], !isAlive(beehive, { x, y }));
  const identity = await identify(damaged, { catalogue });
  return { identity, outcome: outcomeOf(beehive, damaged, identity) };
}

test.each(beehive)('a beehive without its cell at $x, $y dies out', async ({ x, y }) => {
  expect((await damage(x, y)).outcome).toBe('dies');
});

test('a cell added far away dies alone, and the beehive is as it was', async () => {
  expect((await damage(-2, 1)).outcome).toBe('mends');
});

test('a cell inside the ring turns one beehive into four', async () => {
  expect(await damage(1, 1)).toMatchObject({ outcome: 'changes', identity: { finalCensus: { beehive: 4 } } });
});

test('a cell against a long side erupts for more than a thousand generations', async () => {
  expect(await damage(1, -1)).toMatchObject({ outcome: 'erupts', identity: { lifespan: 1101 } });
});

test('a cell that does not touch the beehive can still wreck it', async () => {
  expect((await damage(0, -2)).outcome).toBe('erupts');
  expect((await damage(1, -2)).outcome).toBe('changes');
});
