import type { Box, LazyWorker, Pattern } from 'gliderbook/kit';
import { useEffect, useRef, useState } from 'react';
import type { Solution } from './jigsaw.ts';
import type { Searcher } from './search-worker.ts';

export type Search =
  | { readonly stage: 'idle' | 'running' }
  | { readonly stage: 'failed'; readonly reason: string }
  | ({ readonly stage: 'done' } & Solution);

interface ParentSearch {
  search: Search;
  start: (target: Pattern, frame: Box) => Promise<void>;
  /** Stops a search that is running, and forgets any result. */
  stop: () => void;
}

/** A search in a worker of its own, which loads on first use. */
export function useParentSearch(): ParentSearch {
  const [search, setSearch] = useState<Search>({ stage: 'idle' });
  const worker = useRef<LazyWorker<Searcher>>(undefined);
  const latest = useRef(0);
  useEffect(() => () => worker.current?.end(), []);

  const start = async (target: Pattern, frame: Box): Promise<void> => {
    const run = ++latest.current;
    const report = (outcome: Search): void => {
      if (run === latest.current) setSearch(outcome);
    };
    report({ stage: 'running' });
    try {
      const { startSearcher } = await import('./searcher.ts');
      if (run !== latest.current) return;
      worker.current ??= startSearcher();
      report({ stage: 'done', ...(await worker.current((searcher) => searcher.searchForParent(target, frame))) });
    } catch (error) {
      report({ stage: 'failed', reason: (error as Error).message });
    }
  };

  const stop = (): void => {
    latest.current++;
    if (search.stage === 'running') worker.current?.end();
    setSearch({ stage: 'idle' });
  };

  return { search, start, stop };
}
