import { Refusal } from '../../../life/errors.ts';
import type { CallRequest, CallResult, CallsOutcome, Language } from '../../../sandbox/requests.ts';
import { SMALL_CASE_WORK } from '../../../sandbox/source/calling.ts';
import { languageOf } from '../../../sandbox/source/languages.ts';
import type { CheckContext } from '../../check/context.ts';
import type { Task } from '../../task.ts';
import { LANGUAGES } from './languages.ts';
import { sameValue, sizeOf } from './values.ts';

/** For each call on a small input. No prompt asks for speed there, so even a quadratic answer has room. */
const smallWork = (given: readonly unknown[]): number => Math.min(1_000_000 + 20 * sizeOf(given) ** 2, SMALL_CASE_WORK);
const WATCHDOG_MS = 15_000;

/** Some code, the function in it, and how it is to be run. */
export interface Program
  extends Pick<CallRequest, 'code' | 'name' | 'life' | 'dropsExtras' | 'isSilent' | 'timeLimitMs'> {
  readonly language: Language;
}

export function programOf(task: Task<'code'>, written: { code: string; language?: Language }): Program {
  return { code: written.code, language: languageOf(written), name: task.function, life: task.engine };
}

/** Has the sandbox make some calls. It throws if what happened depends on the machine, and so can give no mark. */
export async function run(request: CallRequest, { sandbox, signal }: CheckContext): Promise<CallsOutcome> {
  if (!sandbox) throw new Error('Code cannot be checked without a sandbox.');
  const outcome = await sandbox.call({ timeLimitMs: WATCHDOG_MS, ...request }, signal);
  signal?.throwIfAborted();
  const fault = outcome.fault ?? outcome.calls.at(-1)?.fault;
  if (fault?.kind === 'watchdog' || fault?.kind === 'crash') throw new Refusal(fault.message);
  if (fault?.kind === 'unavailable' || fault?.kind === 'stopped') throw new Error(fault.message);
  return outcome;
}

/** Calls the exercise's function on small inputs, and goes on past an error. */
export function runCases(
  program: Program,
  cases: readonly (readonly unknown[])[],
  context: CheckContext,
): Promise<CallsOutcome> {
  return run({ isSilent: true, ...program, cases, workLimit: cases.map(smallWork), carryOn: true }, context);
}

/** What a call is judged by. */
export function resultOf({ inPlace }: Task<'code'>, { args, returned }: CallResult): unknown {
  return inPlace ? args[0] : returned;
}

/** Whether a result is known to be wrong. Nothing is `expected` if only the solution could say, and there is none. */
export function differs(
  { tolerance }: Task<'code'>,
  { language }: Program,
  found: unknown,
  expected?: { readonly value: unknown },
): boolean {
  const { comparesLoosely } = LANGUAGES[language];
  return expected !== undefined && !sameValue(found, expected.value, { tolerance, comparesLoosely });
}
