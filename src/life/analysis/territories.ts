import { joinPacked, type Packed, packedWithout } from '../list/packed.ts';
import { CLUSTER_COST, clustersOf } from './clusters.ts';
import type { Pausable } from './pausable.ts';
import type { Run } from './run.ts';

/**
 * Groups cells by the ground that they cover in some generations. That holds together an oscillator whose parts are
 * far apart in this phase, and keeps it from its neighbours however near they stand.
 */
export function* territoriesOf(run: Run, cells: Packed, generations: number): Pausable<Packed[]> {
  let [current, ground] = [cells, cells];
  for (let age = 0; age < generations; age++) {
    current = yield* run.step(current);
    const fresh = packedWithout(current, ground);
    yield* run.spend(ground.length * (fresh.length > 0 ? 2 : 1 / 4));
    if (fresh.length > 0) ground = joinPacked([ground, fresh]);
  }
  yield* run.spend(CLUSTER_COST * ground.length);
  const live = new Set(cells);
  return clustersOf(ground, 1).map((territory) => territory.filter((key) => live.has(key)));
}
