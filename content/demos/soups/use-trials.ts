import { useEffect, useRef, useState } from 'react';

type Experimenter = typeof import('./experimenter.ts');

/** Results are shown this often, however fast they come. */
const REDRAW_MS = 120;

export interface Trials<Result> {
  readonly results: readonly Result[];
  readonly running: boolean;
  /** What to say in place of a conclusion, while trials run or after they have failed. */
  readonly notice: string | null;
  /** Runs trials until there are this many results. */
  runTo(count: number): void;
  stop(): void;
  clear(): void;
}

/** Runs numbered trials one after another in the worker, which loads with the first. Each is short, so it can stop at once. */
export function useTrials<Result>(
  trial: (experimenter: Experimenter, index: number) => Promise<Result>,
): Trials<Result> {
  const [results, setResults] = useState<readonly Result[]>([]);
  const [state, setState] = useState<'idle' | 'running' | 'failed'>('idle');
  const job = useRef<AbortController>(undefined);
  useEffect(() => () => job.current?.abort(), []);

  const stop = (): void => {
    job.current?.abort();
    setState('idle');
  };

  const runTo = async (count: number): Promise<void> => {
    job.current?.abort();
    job.current = new AbortController();
    const { signal } = job.current;
    setState('running');
    const found = [...results];
    try {
      const experimenter = await import('./experimenter.ts');
      let drawnMs = 0;
      while (found.length < count) {
        found.push(await trial(experimenter, found.length));
        if (signal.aborted) return;
        if (found.length < count && performance.now() < drawnMs + REDRAW_MS) continue;
        drawnMs = performance.now();
        setResults([...found]);
      }
      setState('idle');
    } catch {
      if (!signal.aborted) setState('failed');
    }
  };

  const notices = {
    idle: null,
    running: 'Running…',
    failed: 'The experiment could not be run. Look at your connection, and try again.',
  };
  return {
    results,
    running: state === 'running',
    notice: notices[state],
    runTo: (count) => void runTo(count),
    stop,
    clear: () => {
      stop();
      setResults([]);
    },
  };
}
