import { pacer } from '../list/pacer.ts';

export interface Progress {
  /** The furthest generation reached. */
  readonly generation: number;
  /** How much of the budget has gone, from 0 to 1. Most verdicts come long before 1. */
  readonly share: number;
}

/** A long computation that can be put down every millisecond or so. One body then serves both drivers below. */
export type Pausable<Result> = Generator<Progress, Result, void>;

export interface Pacing {
  readonly signal?: AbortSignal;
  /** Called many times a second. */
  readonly onProgress?: (progress: Progress) => void;
}

const PROGRESS_INTERVAL_MS = 50;

export function finish<Result>(work: Pausable<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** Lets other tasks in every few milliseconds, and rejects with the signal's reason once it aborts. */
export async function finishPaced<Result>(work: Pausable<Result>, { signal, onProgress }: Pacing): Promise<Result> {
  const pace = pacer(signal);
  for (let reportDue = 0; ; ) {
    await pace();
    const { done, value } = work.next();
    if (done) return value;
    if (performance.now() < reportDue) continue;
    reportDue = performance.now() + PROGRESS_INTERVAL_MS;
    onProgress?.(value);
  }
}
