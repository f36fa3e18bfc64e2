import type { Fault } from '../../../sandbox/fault.ts';
import type { CellResult, RunCell } from '../../../sandbox/requests.ts';
import type { RunOptions, Sandbox } from '../../../sandbox/sandbox.ts';

/** Each may have taken a cell's whole time. */
const MOST_RUNS = 8;

/** Whether a fault is a limit of ours, and no proof that the code is wrong. */
export function isLimit(fault: Fault | undefined): boolean {
  return fault !== undefined && fault.kind !== 'syntax' && fault.kind !== 'error';
}

/**
 * Runs cells from the top. A limit ends a run, so it is begun again without the cell that passed it, or those that
 * `fallWith` that one. They share its fault, and so does whatever is left after the last try.
 */
export async function runPastLimits(
  cells: readonly RunCell[],
  sandbox: Pick<Sandbox, 'run'>,
  options: RunOptions,
  fallWith: (id: string, stopped: string) => boolean = () => false,
): Promise<Map<string, CellResult>> {
  const results = new Map<string, CellResult>();
  let [left, hasCrashed] = [cells, false];
  for (let runs = 1; left.length > 0; runs++) {
    const ran = await sandbox.run(left, { ...options, carryOn: true });
    options.signal?.throwIfAborted();
    for (const result of ran) results.set(result.id, result);
    const { id: stopped = '', fault } = ran.at(-1) ?? {};
    if (!fault || !isLimit(fault)) break;
    if (fault.kind === 'unavailable' || fault.kind === 'stopped') throw new Error(fault.message);
    // An interpreter may die through no fault of the code's, so it gets one more try.
    const triesAgain = fault.kind === 'crash' && !hasCrashed && runs < MOST_RUNS;
    hasCrashed ||= triesAgain;
    if (triesAgain) continue;
    const unreached = left.slice(ran.length);
    const fallen = unreached.filter(({ id }) => runs === MOST_RUNS || fallWith(id, stopped));
    for (const { id } of fallen) results.set(id, { id, outputs: [], fault });
    if (fallen.length === unreached.length) break;
    left = left.filter((cell) => cell.id !== stopped && !fallen.includes(cell));
  }
  return results;
}
