import { type LazyWorker, lazyWorker } from 'gliderbook/kit';
import type { Engine } from './worker.ts';

export function startEngine(): LazyWorker<Engine> {
  return lazyWorker<Engine>('engine', () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}
