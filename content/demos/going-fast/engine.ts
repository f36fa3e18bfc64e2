import { type LazyWorker, lazyWorker } from 'gliderbook/kit';
import type { EngineWorker } from './worker.ts';

export function startEngine(): LazyWorker<EngineWorker> {
  return lazyWorker<EngineWorker>(
    'engine',
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
}
