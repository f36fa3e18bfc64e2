import { FAULTS, Halt } from '../../fault.ts';
import { LIMITS } from '../../limits.ts';
import type { CallRequest, CallResult } from '../../requests.ts';
import { workLimitFor } from '../../source/calling.ts';
import type { Interpreter } from '../inside/interpreter.ts';
import type { PythonSession } from '../session.ts';

/** What it may take to send a result. More is the answer's own work, left for later. */
const SENDING = { steps: 1000, stepsPerItem: 30 };

const MADE_AS: Record<string, (items: never[]) => unknown> = {
  array: (items) => items,
  set: (items) => new Set(items),
  map: (items) => new Map(items),
  object: (items) => Object.fromEntries(items),
};

/**
 * Makes the arguments of the large case, before any of the answer has run, and returns the function that calls it.
 * By then the answer may have changed any of our Python. So its memory and its work are counted out here, from the
 * moment that it can see its input until its result has left.
 */
export function prepareMeasured(
  request: CallRequest,
  session: PythonSession,
  interpreter: Interpreter,
): () => Omit<CallResult, 'logs'> {
  const { cases, spareBytes } = request;
  const [given = [], workLimit] = [cases[0], workLimitFor(request, 0)];
  const watch = interpreter.watch(spareBytes !== undefined);
  const begin = watch.withhold(session.invoke('answer.hold', given) as number, given);
  return () => {
    begin(spareBytes);
    const [, calling] = session.count(workLimit, () => session.invoke('answer.call_measured'), true);
    watch.look();
    const [returned, sending] = session.count(workLimit + sendingWork(LIMITS.valueItems), () => gather(session), true);
    watch.look();
    const work = calling + Math.max(0, sending - sendingWork(itemsIn(returned)));
    if (work > workLimit) throw new Halt(FAULTS.work());
    return {
      returned,
      args: [],
      work,
      isOverSpare: watch.isOverSpare || watch.wentDeep,
      wentDeep: watch.wentDeep,
      hasCompiled: watch.hasCompiled,
      isBypassed: watch.hasGoneRound || (interpreter.hasOtherMemory && spareBytes !== undefined),
    };
  };
}

/** Puts a value together from `parts_of` in guest/wire.py. To send it whole would take the memory of a copy. */
function gather(session: PythonSession): unknown {
  let room: number = LIMITS.valueItems;
  const rest = (): unknown[] => {
    const items: unknown[] = [];
    for (let part = session.invoke('answer.next_part'); part; part = session.invoke('answer.next_part')) {
      const more = Array.isArray(part) ? part : [MADE_AS[part as string]?.(rest() as never[])];
      room -= more.length;
      if (room < 0) throw new Halt(FAULTS.hugeValue());
      items.push(...more);
    }
    return items;
  };
  return rest()[0];
}

function sendingWork(items: number): number {
  return SENDING.steps + SENDING.stepsPerItem * items;
}

function itemsIn(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 1;
  const items = value instanceof Set || value instanceof Map ? [...value] : Object.values(value);
  return items.reduce((count: number, item) => count + itemsIn(item), 1);
}
