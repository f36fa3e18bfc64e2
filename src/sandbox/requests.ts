import type { CatalogueEntry } from '../life/analysis/catalogue.ts';
import type { NamedStart } from '../life/analysis/named-start.ts';
import type { Box } from '../life/cell.ts';
import type { Pattern } from '../life/pattern.ts';
import type { World } from '../life/world.ts';
import type { Fault } from './fault.ts';
import type { Shown } from './values/shown.ts';

/** `javascript` takes in TypeScript. */
export type Language = 'javascript' | 'python';

/** The course's patterns, for `Life.pattern` and for the names that `identify` gives. */
export interface Course {
  readonly library: readonly (NamedStart & { readonly id: string })[];
  readonly catalogue: readonly CatalogueEntry[];
}

export interface DrawnBoard {
  readonly cells: Pattern;
  /** Default: Life on the plane. */
  readonly world?: World;
  /** The whole board, dead margins included. It is what `toMatrix` gives. */
  readonly frame?: Box;
}

/** Code, or an input that becomes a constant for the cells after it. A `probe` is code that keeps its names to itself. */
export type RunCell =
  | { readonly id: string; readonly code: string }
  | { readonly id: string; readonly probe: string }
  | { readonly id: string; readonly name: string; readonly value: number | string | boolean }
  | { readonly id: string; readonly name: string; readonly board: DrawnBoard };

export interface CellResult {
  readonly id: string;
  /** What was printed and shown, in order, and last the value of a closing expression. */
  readonly outputs: readonly Shown[];
  /** That of a probe's closing expression, as plain data. A pattern is the set of its cells, each as [x, y]. */
  readonly value?: unknown;
  readonly fault?: Fault;
}

export interface RunRequest {
  readonly cells: readonly RunCell[];
  /** Default `javascript`. */
  readonly language?: Language;
  /** Goes on past a cell with a `syntax` or `error` fault. Any other fault always ends the run. */
  readonly carryOn?: boolean;
  /** Whether printing and showing do nothing, and so pass no limit, or only printing that would pass its limit. */
  readonly isSilent?: boolean | 'past-limit';
  /** For each cell. Default `LIMITS.timeMs`. */
  readonly timeLimitMs?: number;
}

export interface CallRequest {
  /** It declares the function. */
  readonly code: string;
  /** Default `javascript`. */
  readonly language?: Language;
  readonly name: string;
  /** The arguments of each call: JSON values, `undefined`, bigints, sets and maps. */
  readonly cases: readonly (readonly unknown[])[];
  /** The most work for each call: one number for all, or one for each case. */
  readonly workLimit: number | readonly number[];
  /** Leaves out the code's printing and its trials, as source/extras.ts and python/marking/extras.py describe. */
  readonly dropsExtras?: boolean;
  /** Whether printing does nothing. */
  readonly isSilent?: boolean;
  /** Whether the code has `Life`. Default false. */
  readonly life?: boolean;
  /**
   * Measures one large case closely: a built-in costs by the items that it passes over. All that comes back, as
   * `returned`, is what the function returns, or else its first argument as it leaves it.
   */
  readonly measures?: 'returned' | 'argument';
  /** Cases to call the function on as part of loading, so that what it sets up on first use is not measured. */
  readonly warmsUpOn?: CallRequest['cases'];
  /** The memory that a call may hold, beyond what was held at its start, without being `isOverSpare`. */
  readonly spareBytes?: number;
  /** Goes on past a call with an `error` fault. Any other fault always ends the request. */
  readonly carryOn?: boolean;
  /** The watchdog's, for the whole request. Default `LIMITS.callsTimeMs`. No result depends on a clock. */
  readonly timeLimitMs?: number;
}

/** What a piece of code cost. The same request always gives the same figures. */
export interface Cost {
  /** About one for each branch, turn of a loop and call. Unless the request `measures`, a built-in is at most one. */
  readonly work: number;
  /** Whether it was seen to hold more than `spareBytes`. */
  readonly isOverSpare?: boolean;
  /** Whether an array in the arguments has had a gap, so that it takes more memory than it did. */
  readonly hadGaps?: boolean;
  /** Whether its calls went so deep that they took memory. In JavaScript its work is then an estimate. */
  readonly wentDeep?: boolean;
  /** Whether it compiled text on the way, as Python's `namedtuple` does, which takes as much memory as a copy. */
  readonly hasCompiled?: boolean;
  /** Whether the code used something that could hide work or memory, so that these figures may be too low. */
  readonly isBypassed?: boolean;
}

export interface CallResult extends Cost {
  readonly returned?: unknown;
  /** The arguments as the call left them. Empty after a fault. */
  readonly args: readonly unknown[];
  /** Which argument was returned, if the very same object was. */
  readonly returnedArgument?: number;
  readonly logs: readonly string[];
  readonly fault?: Fault;
}

/** What was learnt of some code as it loaded. */
export interface Loaded {
  /** What the top level printed. */
  readonly logs: readonly string[];
  /** Whether there is anything for `dropsExtras`. */
  readonly hasExtras: boolean;
  /** A line on which the function is seen to assign to the name of its first argument. */
  readonly rebindsAt?: number;
}

export interface CallsOutcome {
  /** One for each case, in order, as far as the request went. */
  readonly calls: readonly CallResult[];
  /** Absent if the worker was ended first. */
  readonly load?: Loaded;
  /** Why the code did not load, or else `watchdog`, `stopped` or `unavailable`. A call's own fault is with the call. */
  readonly fault?: Fault;
}

export type Job = ({ readonly kind: 'run' } & RunRequest) | ({ readonly kind: 'call' } & CallRequest);

/** What a worker says about its job. `began` starts the watchdog's clock afresh. */
export type Report =
  | { readonly kind: 'began' }
  | { readonly kind: 'cell'; readonly result: CellResult }
  | { readonly kind: 'loaded'; readonly load: CallsOutcome['load']; readonly fault?: Fault }
  | { readonly kind: 'called'; readonly result: CallResult }
  | { readonly kind: 'ended'; readonly fault?: Fault };
