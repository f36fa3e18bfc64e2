import { Refusal } from '../../../life/errors.ts';
import type { Fault } from '../../../sandbox/fault.ts';
import type { CallsOutcome } from '../../../sandbox/requests.ts';
import type { CheckContext } from '../../check/context.ts';
import type { Task } from '../../task.ts';
import { type Attempt, attemptAt } from './findings.ts';
import { isAlike } from './readings.ts';
import { type Program, runCases } from './run.ts';
import type { Trial } from './trials.ts';

/** What came of some code on the small trials. */
export interface Attempts {
  readonly program: Program;
  readonly attempts: readonly Attempt[];
  readonly isRight: boolean;
  /** Whether the code prints, or has trials of its own. */
  readonly hasExtras: boolean;
  readonly rebindsAt?: number;
  /** Why it did not load. */
  readonly fault?: Fault;
}

/**
 * Tries the code without its printing and its own trials, so that they cost nothing. In case it needed something that
 * was left out with them, code that then fails is tried as it was written too, and the better of the two counts.
 */
export async function attemptAll(
  task: Task<'code'>,
  given: Program,
  trials: readonly Trial[],
  context: CheckContext,
): Promise<Attempts> {
  const attempt = async (program: Program): Promise<Attempts> => {
    const { calls, load, fault } = await runTrials(program, trials, context);
    const attempts = trials.map((trial, index) => attemptAt(task, program, trial, calls[index]));
    const isRight = !attempts.some(({ isWrong }) => isWrong);
    return { program, attempts, isRight, hasExtras: Boolean(load?.hasExtras), rebindsAt: load?.rebindsAt, fault };
  };
  const passed = ({ attempts }: Attempts): number => attempts.filter(({ isWrong }) => !isWrong).length;
  const bare = await attempt({ ...given, dropsExtras: true });
  const name = given.name === task.function && bare.fault?.otherNames?.findLast((each) => isAlike(each, given.name));
  if (name) return attemptAll(task, { ...given, name }, trials, context);
  if (bare.isRight || !bare.hasExtras) return bare;
  const written = await unlessTooSlow(attempt({ ...given, dropsExtras: false }));
  return written && passed(written) > passed(bare) ? written : bare;
}

/** For a run that includes the code's extras: it is no fault of the function if the watchdog ends that. */
export async function unlessTooSlow<Value>(run: Promise<Value>): Promise<Value | undefined> {
  try {
    return await run;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** A limit ends a run. If an edge case met it, the rest are run afresh, since they may still earn half. */
async function runTrials(program: Program, trials: readonly Trial[], context: CheckContext): Promise<CallsOutcome> {
  const inputs = trials.map(({ given }) => given);
  const outcome = await runCases(program, inputs, context);
  const done = outcome.calls.length;
  if (done === trials.length || trials[done - 1]?.group !== 'edgeCases') return outcome;
  const rest = await runTrials(program, trials.slice(done), context);
  return { ...outcome, calls: [...outcome.calls, ...rest.calls] };
}
