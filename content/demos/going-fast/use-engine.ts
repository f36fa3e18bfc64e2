import type { LazyWorker } from 'gliderbook/kit';
import { useEffect, useRef, useState } from 'react';
import type { EngineWorker } from './worker.ts';

type Task = (engine: LazyWorker<EngineWorker>) => Promise<void>;

interface EngineState {
  busy: boolean;
  /** Why the last task failed. */
  fault?: string;
}

/** Runs one task at a time on the fast steppers, in a worker that is loaded for it and ended after it. */
export function useEngine(): EngineState & { start: (task: Task) => Promise<void>; stop: () => void } {
  const [state, setState] = useState<EngineState>({ busy: false });
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const stop = (fault?: string): void => {
    running.current?.abort();
    setState({ busy: false, fault });
  };
  const start = async (task: Task): Promise<void> => {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    setState({ busy: true });
    const fault = await import('./engine.ts')
      .then(
        ({ startEngine }) => {
          if (signal.aborted) return;
          const engine = startEngine();
          signal.addEventListener('abort', engine.end);
          return task(engine).then(() => undefined);
        },
        () => 'The engine could not be loaded. Look at your connection, and reload the page.',
      )
      .catch((error: Error) => error.message);
    if (!signal.aborted) stop(fault);
  };
  return { ...state, start, stop: () => stop() };
}
