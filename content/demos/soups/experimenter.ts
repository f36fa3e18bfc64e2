import { lazyWorker } from 'gliderbook/kit';
import type { SoupResult } from './census.ts';
import type { BoardResult } from './densities.ts';
import type { Experimenter } from './worker.ts';

const withExperimenter = lazyWorker<Experimenter>(
  'experiment',
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

export function soupInWorker(seed: number): Promise<SoupResult> {
  return withExperimenter<SoupResult>((experimenter) => experimenter.runSoup(seed));
}

export function boardInWorker(seed: number, density: number): Promise<BoardResult> {
  return withExperimenter<BoardResult>((experimenter) => experimenter.runBoard(seed, density));
}
