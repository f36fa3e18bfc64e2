import { type LazyWorker, lazyWorker } from 'gliderbook/kit';
import type { Searcher } from './search-worker.ts';

export function startSearcher(): LazyWorker<Searcher> {
  return lazyWorker<Searcher>(
    'search',
    () => new Worker(new URL('./search-worker.ts', import.meta.url), { type: 'module' }),
  );
}
