import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse, identify } from '../../../src/life/analysis/identify.ts';
import { cellsAt } from '../../../src/life/analysis/track.ts';
import { pack, stepPacked, unpack } from '../../../src/life/list/packed.ts';
import { type Pattern, samePattern, translate, union, without } from '../../../src/life/pattern.ts';
import { parseRule } from '../../../src/life/rule.ts';
import { soup } from '../../../src/life/soup.ts';
import { after } from '../../../src/life/step.ts';
import { orient } from '../../../src/life/symmetry.ts';
import { LIFE_ON_PLANE, PLANE, type World } from '../../../src/life/world.ts';
import { board, classic } from './classics.ts';

function later(pattern: Pattern, generations: number, world: World): Pattern {
  let cells = pack(pattern);
  for (let done = 0; done < generations; done++) cells = stepPacked(cells, world);
  return unpack(cells);
}

/** Holds a verdict to a plain run that goes far past it, and gives its kind. The pattern must touch both axes. */
async function checkedKind(pattern: Pattern, world = LIFE_ON_PLANE): Promise<string> {
  const { identity, fate } = await analyse(pattern, { world, budget: 5_000_000 });
  if (identity.kind === 'dies') {
    expect(later(pattern, identity.lifespan - 1, world)).not.toEqual([]);
    expect(later(pattern, identity.lifespan, world)).toEqual([]);
  }
  if (fate?.kind === 'settles') {
    const isFinal = (generation: number) =>
      samePattern(later(pattern, generation, world), unpack(cellsAt(fate.tracks, generation)));
    expect([isFinal(fate.lifespan), isFinal(fate.lifespan + 1501)]).toEqual([true, true]);
    if (fate.lifespan > 0) expect(isFinal(fate.lifespan - 1)).toBe(false);
  }
  if (identity.kind === 'gun') {
    const [first, second, third] = [0, 1, 2].map(
      (count) => later(pattern, 4000 + 4 * count * identity.period, world).length,
    );
    expect(second).toBeGreaterThan(first as number);
    expect((third as number) - (second as number)).toBe((second as number) - (first as number));
  }
  return identity.kind;
}

test('verdicts on scribbles hold long afterwards, under several rules and edges', async () => {
  const rules = fc.constantFrom('B3/S23', 'B3/S23', 'B36/S23', 'B36/S125', 'B3678/S34678', 'B368/S245');
  const edges = fc.constantFrom(PLANE, PLANE, board('wrap', 12, 11).edges, board('dead', 10).edges);
  await fc.assert(
    fc.asyncProperty(fc.integer(), rules, edges, async (seed, rule, edge) => {
      const cells = orient(soup({ x: 0, y: 0, width: 8, height: 8 }, seed), 'none');
      await checkedKind(cells, { rule: parseRule(rule), edges: edge });
    }),
    { seed: 1970, numRuns: 100 },
  );
});

test('two gliders always die or settle', async () => {
  const glider = classic('glider');
  const kinds = new Set<string>();
  for (const orientation of ['flip-x', 'turn-180'] as const) {
    for (let phase = 0; phase < 4; phase++) {
      for (let lane = -7; lane <= 7; lane++) {
        const other = translate(
          orient(after(glider, phase), orientation),
          20,
          lane + (orientation === 'flip-x' ? 0 : 20),
        );
        kinds.add(await checkedKind(orient(union(glider, other), 'none')));
      }
    }
  }
  expect([...kinds].sort()).toEqual(['dies', 'settles']);
});

test('a Gosper gun with any one cell removed gets a verdict that holds', async () => {
  const gun = classic('gosper-glider-gun');
  for (const cell of gun) expect(await checkedKind(orient(without(gun, [cell]), 'none'))).not.toBe('unknown');
});

test('a verdict turns with its pattern', async () => {
  // The fixture's space rake goes 10 to the right, so a clockwise quarter turn sends it down.
  expect(await identify(orient(classic('space-rake'), 'turn-90'))).toEqual({
    kind: 'puffer',
    period: 20,
    dx: 0,
    dy: 10,
  });
});
