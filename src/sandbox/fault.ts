import { countOf, formatNumber } from '../words/numbers.ts';
import { LIMITS, megabytes } from './limits.ts';

/**
 * `syntax` and `error` are the code's own. `time` and `watchdog` depend on the machine: with the first the sandbox
 * stopped the code, and with the second its worker had to be ended. So does `crash`: the interpreter died.
 * `stopped` is the reader's doing, and `unavailable` means that the sandbox itself failed. Every other kind is a
 * limit, and repeats exactly.
 */
export const FAULT_KINDS = [
  'syntax',
  'error',
  'work',
  'memory',
  'recursion',
  'output',
  'promise',
  'time',
  'watchdog',
  'crash',
  'stopped',
  'unavailable',
] as const;

export type FaultKind = (typeof FAULT_KINDS)[number];

/** Why code did not finish. Plain data, with a message that is fit to show. */
export interface Fault {
  readonly kind: FaultKind;
  readonly message: string;
  /** In the reader's own text, from 1. */
  readonly line?: number;
  /** The cell that the line is in. It is an earlier one when the fault is inside a function from there. */
  readonly cellId?: string;
  /** The reader's calls that led to the line, outermost first and that line last. No `name` means a cell's top level. */
  readonly traceback?: readonly { readonly name?: string; readonly line: number; readonly cellId?: string }[];
  /** The functions that the code has, when it lacks the one that was to be called. */
  readonly otherNames?: readonly string[];
  /** Something that the code uses, and that it would have found in Node or on LeetCode. */
  readonly lacks?: string;
  /** A name that an earlier cell declared, and that Jupyter's JavaScript would have let this one declare again. */
  readonly redeclares?: string;
}

/** Carries a fault up through the host's own code. */
export class Halt extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.message);
    this.fault = fault;
  }
}

const secondsIn = (ms: number): string => countOf(ms / 1000, 'second');

export const FAULTS = {
  time: (ms: number, kind: 'time' | 'watchdog' = 'time'): Fault => ({
    kind,
    message: `The code was stopped after ${secondsIn(ms)}. Look for a loop that never ends, or ask for less.`,
  }),
  engineTime: (asked: bigint, done: bigint): Fault => ({
    kind: 'time',
    message: `Time ran out with the engine ${formatNumber(done)} of ${countOf(asked, 'generation')} on. Ask for fewer, or look for a loop that never ends.`,
  }),
  work: (): Fault => ({
    kind: 'work',
    message:
      'The code did far more work than it should need. Look for a loop that never ends, or that covers far too much.',
  }),
  memory: (bytes: number = LIMITS.memoryBytes): Fault => ({
    kind: 'memory',
    message: `The code needs more than the ${megabytes(bytes)} of memory that it may use. Look for an array or a string that keeps growing.`,
  }),
  recursion: (): Fault => ({
    kind: 'recursion',
    message:
      'Calls went too deep. Look for a function that calls itself with no way to stop. If it would stop, keep what is still to do in an array, and use a loop.',
  }),
  flood: (): Fault => ({
    kind: 'output',
    message: `The code was stopped for printing too much. The limit is ${countOf(LIMITS.printedLines, 'line')}, or ${countOf(LIMITS.printedCharacters, 'character')}.`,
  }),
  crowd: (): Fault => ({
    kind: 'output',
    message: `The code was stopped for showing more than ${countOf(LIMITS.shownValues, 'value')}. Put them in an array, and show that.`,
  }),
  hugeValue: (): Fault => ({
    kind: 'output',
    message: `This value is too large to pass out of the code: it has more than ${countOf(LIMITS.valueItems, 'item')}. Use a part of it.`,
  }),
  promise: (): Fault => ({ kind: 'promise', message: 'The code waits for a promise that nothing will ever settle.' }),
  stopped: (): Fault => ({ kind: 'stopped', message: 'Stopped.' }),
  crash: (): Fault => ({
    kind: 'crash',
    message:
      'Python itself broke down while it ran this code. The usual cause is very deep nesting: recursion through a cache or a built-in, or a chain of thousands of objects. Use a loop and a list.',
  }),
  unavailable: (message = 'The sandbox could not be started. Look at your connection, and try again.'): Fault => ({
    kind: 'unavailable',
    message,
  }),
};
