import { nextGeneration } from '../list/next-generation.ts';
import type { Pattern } from '../pattern.ts';
import type { World } from '../world.ts';
import type { Analysis } from './analysis.ts';
import type { Catalogue } from './catalogue.ts';
import { commonPeriod } from './cycle.ts';
import { namedObjects } from './objects.ts';
import { phaseAt } from './track.ts';

/** Ash whose common period is longer than this is not searched for its peak. */
const MAX_ASH_PERIOD = 100_000;

/** The largest population that a pattern ever has, and when it first has it. Null if it grows or is unknown. */
export function peakOf({ fate, populations }: Analysis): { population: number; generation: number } | null {
  if (!fate || fate.kind === 'grows') return null;
  if (fate.kind === 'repeats' && populations.length < fate.cycle.period) return null;
  const all = [...populations];
  if (fate.kind === 'settles') {
    const period = commonPeriod(fate.tracks.map((track) => track.period));
    if (period > MAX_ASH_PERIOD) return null;
    while (all.length < fate.lifespan + period) {
      all.push(fate.tracks.reduce((sum, track) => sum + phaseAt(track, all.length).length, 0));
    }
  }
  const population = all.reduce((most, one) => Math.max(most, one));
  return { population, generation: all.indexOf(population) };
}

/** The cells that a gun or puffer gains over any one period in the end. Null if that depends on the phase. */
export function growthPerPeriodOf({ fate, populations }: Analysis): number | null {
  if (fate?.kind !== 'grows' || !fate.engine) return null;
  const { period } = fate.trend;
  const [before, after] = [populations.slice(-2 * period, -period), populations.slice(-period)];
  const [gain, ...others] = new Set(after.map((population, phase) => population - (before[phase] as number)));
  return others.length === 0 ? ((gain as number) * fate.engine.period) / period : null;
}

/** The first generation, up to `limit`, in which `namedObjects` would list an object of this name. */
export function firstSighting(
  pattern: Pattern,
  world: World,
  catalogue: Catalogue,
  name: string,
  limit: number,
): number | null {
  let current = pattern;
  for (let generation = 0; generation <= limit; generation++) {
    if (namedObjects(current, world, catalogue).some((object) => object.name === name)) return generation;
    current = nextGeneration(current, world);
  }
  return null;
}
