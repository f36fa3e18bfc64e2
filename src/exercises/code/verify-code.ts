import { Refusal } from '../../life/errors.ts';
import type { CheckContext } from '../check/context.ts';
import type { Task } from '../task.ts';
import { describeFault } from './findings.ts';
import { LEAST_SPARE_BYTES } from './large-run.ts';
import { runCases } from './run.ts';
import { trialsOf } from './trials.ts';

/** What a code exercise must meet besides what every exercise must. */
export async function verifyCode(task: Task<'code'>, context: CheckContext): Promise<void> {
  const { fault } = await runCases({ code: task.starter, name: task.function }, [], context);
  if (fault) throw new Refusal(`The starter must load, and declare the function. ${describeFault(fault)}`);
  const { large } = await trialsOf(task, context);
  // An item takes at least two characters of source, and in a copy at least one byte.
  if (task.inPlace && large && large.source.length / 2 < LEAST_SPARE_BYTES)
    throw new Refusal('The large input is too small for a copy to show. Raise "large" until it has 10,000 items.');
}
