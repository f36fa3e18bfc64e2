import type { Token } from './highlight.ts';

/** A place in an algorithm at which the stepper can stop. */
export interface Stop {
  /** A `test` is an `if`; a `loop` decides whether to take another turn. */
  readonly kind: 'call' | 'statement' | 'test' | 'loop' | 'end';
  /** Its line in the listing, from 1. */
  readonly line: number;
  /** The statement or condition, as it is written. */
  readonly code: string;
  /** How many loops it is inside. */
  readonly depth: number;
}

/** Called just after each stop has run, with the variables in scope. It must hand `value` back. */
export type Watcher = <Value>(stop: Stop, variables: Record<string, unknown>, value: Value) => Value;

/** Lines of source, to be shown. */
export type Listing = readonly (readonly Token[])[];

/** What the build makes of one file in `src/algorithms`. */
export interface Traced {
  readonly listing: Listing;
  /** The file's exported function, reporting to a watcher as it runs. */
  readonly watchedBy: (watcher: Watcher) => (...given: unknown[]) => unknown;
}
