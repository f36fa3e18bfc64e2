import type { Fault } from '../../../sandbox/fault.ts';
import type { CallRequest } from '../../../sandbox/requests.ts';
import type { CheckContext } from '../../check/context.ts';
import type { Task } from '../../task.ts';
import { differs, type Program, run } from './run.ts';
import type { Trial } from './trials.ts';
import { valueWritten } from './values.ts';

const DEFAULT_WORK = 5_000_000;
/** Room for small temporaries or a few rows. One byte for each of 10,000 cells is over it. */
export const LEAST_SPARE_BYTES = 8192;
/** A larger input has longer rows. A copy takes at least a byte for each item. */
const SPARE_BYTES_PER_ITEM = 0.8;

export type LargeInput = Pick<Trial, 'given' | 'expected'>;

export interface LargeRun {
  readonly result?: unknown;
  readonly isWrong: boolean;
  readonly work: number;
  /** The memory that code which must work in place may hold, and whether it held more. */
  readonly spareBytes?: number;
  readonly copies: boolean;
  /** Why its memory or its work cannot be told, if they cannot. */
  readonly doubt?: 'depth' | 'gaps' | 'compiling' | 'bypass';
  readonly fault?: Fault;
}

export function workAllowed({ random }: Task<'code'>): number {
  return random?.work ?? DEFAULT_WORK;
}

function itemsIn(value: unknown): number {
  return Array.isArray(value) ? value.reduce((sum, item) => sum + itemsIn(item), 0) : 1;
}

/** Calls the function on the large input, counting its work and, if it must work in place, watching its memory. */
export async function runLarge(
  task: Task<'code'>,
  program: Program,
  { given, expected }: LargeInput,
  context: CheckContext,
  warmsUpOn: CallRequest['warmsUpOn'] = task.examples.slice(0, 1).map((each) => each.given.map(valueWritten)),
): Promise<LargeRun> {
  const spareBytes = task.inPlace
    ? Math.max(LEAST_SPARE_BYTES, Math.floor(itemsIn(given[0]) * SPARE_BYTES_PER_ITEM))
    : undefined;
  const measures = task.inPlace ? 'argument' : 'returned';
  const request = { cases: [given], warmsUpOn, measures, workLimit: workAllowed(task), spareBytes } as const;
  const { calls, fault } = await run({ ...program, ...request, isSilent: true }, context);
  const {
    returned: result,
    work = 0,
    isOverSpare = false,
    wentDeep,
    hadGaps,
    hasCompiled,
    isBypassed,
  } = calls[0] ?? {};
  const doubt = wentDeep ? 'depth' : hadGaps ? 'gaps' : hasCompiled ? 'compiling' : undefined;
  return {
    result,
    isWrong: differs(task, program, result, expected),
    work,
    spareBytes,
    copies: isOverSpare && !doubt,
    doubt: isOverSpare ? doubt : isBypassed ? 'bypass' : undefined,
    fault: fault ?? calls[0]?.fault,
  };
}
