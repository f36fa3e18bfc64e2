import { ashOf, FastRun, LIFE, soup } from 'gliderbook/kit';
import type { SoupResult } from './census.ts';
import { type BoardResult, READINGS, TORUS_SIDE } from './densities.ts';
import { SOUP_BOX } from './published.ts';

/** Runs one small soup on the plane until it is proved to have settled, and counts what it leaves. */
export function runSoup(seed: number): SoupResult {
  return { seed, objects: ashOf(soup(SOUP_BOX, seed)) };
}

/** Fills a torus at random, and reads its density as it runs. */
export function runBoard(seed: number, density: number): BoardResult {
  const board = { x: 0, y: 0, width: TORUS_SIDE, height: TORUS_SIDE };
  const run = new FastRun(soup(board, seed, density), { rule: LIFE, edges: { kind: 'wrap', board } });
  const densityAt = (generation: number): number => {
    run.advance(BigInt(generation) - run.generation);
    return Number(run.population()) / TORUS_SIDE ** 2;
  };
  return Object.fromEntries(READINGS.map((generation) => [generation, densityAt(generation)])) as BoardResult;
}
