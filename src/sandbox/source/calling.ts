import { listOf } from '../../words/numbers.ts';
import type { Fault } from '../fault.ts';
import type { CallRequest } from '../requests.ts';

// What calling a function is like in either language.

/** Enough to fill a large table. */
export const LOADING_WORK = 10_000_000;
/** The most that a small case has, and so what each has when it is used to warm up. */
export const SMALL_CASE_WORK = 20_000_000;

export function workLimitFor({ workLimit }: CallRequest, index: number): number {
  return typeof workLimit === 'number' ? workLimit : (workLimit[index] ?? 0);
}

export function noFunctionCalled(name: string, functionNames: readonly string[]): Fault {
  const others = functionNames.filter((other) => other !== name);
  const mend = others.length
    ? `It has ${listOf(others.slice(0, 5).map((other) => `"${other}"`))}. Give your function the name "${name}", at the top level.`
    : 'Keep that name.';
  return { kind: 'error', message: `The code has no function called "${name}". ${mend}`, otherNames: others };
}
