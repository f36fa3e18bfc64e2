import { listOf } from '../../words/numbers.ts';
import type { Fault } from '../fault.ts';
import type { CallRequest } from '../requests.ts';

// What calling a function is like in either language.

/** Enough to fill a large table. */
export const LOADING_WORK = 10_000_000;
/** As much as any small case has. */
export const WARMING_WORK = 20_000_000;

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
