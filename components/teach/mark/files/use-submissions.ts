import { useRef, useState } from 'react';
import { inMarkingWorker } from '../model/in-marking-worker.ts';

/** What the worker holds. It is a new object whenever that changes. */
export interface Loaded {
  /** The files as they were chosen: a zip is one name. */
  readonly names: readonly string[];
  readonly submissions: number;
  readonly unreadable: number;
}

export interface Submissions {
  readonly loaded?: Loaded;
  readonly isReading: boolean;
  add(files: readonly File[]): Promise<void>;
  stop(): void;
  forget(): void;
}

export function useSubmissions(): Submissions {
  const [loaded, setLoaded] = useState<Loaded>();
  const [waiting, setWaiting] = useState(0);
  /** Batches go in one at a time, since their order says which file is the later. */
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  return {
    loaded,
    isReading: waiting > 0,
    async add(files) {
      setWaiting((count) => count + 1);
      const adding = queue.current.then(() => inMarkingWorker((worker) => worker.addFiles(files)));
      queue.current = Promise.allSettled([adding]);
      const counts = await adding.finally(() => setWaiting((count) => count - 1));
      const names = files.map(({ name }) => name);
      if (counts) setLoaded((before) => ({ ...counts, names: [...new Set([...(before?.names ?? []), ...names])] }));
    },
    stop: () => void inMarkingWorker((worker) => worker.stopReading()),
    forget() {
      void inMarkingWorker((worker) => worker.forgetFiles());
      setLoaded(undefined);
    },
  };
}
