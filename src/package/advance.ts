import { Refusal } from '../life/errors.ts';
import { Runner } from '../life/fast/runner.ts';
import type { PatternFile } from '../life/formats/pattern-file.ts';

export interface AdvanceOptions {
  /** Rejects the call soon after it aborts. */
  readonly signal?: AbortSignal;
  /** Hears how many of the generations are done, many times a second. */
  readonly onProgress?: (done: bigint) => void;
  /** The cap on the steppers' memory. Default 1 GB. */
  readonly maxBytes?: number;
}

/** The pattern some generations on. The engine picks its own stepper, and the given pattern is left as it was. */
export async function advance(
  pattern: PatternFile,
  generations: bigint | number,
  options: AdvanceOptions = {},
): Promise<PatternFile> {
  const runner = await runnerAfter(pattern, generations, options);
  return { ...pattern, cells: runner.save(), generation: runner.generation, statesPosition: true };
}

/** The engine itself after the run, for a caller that wants its figures and not its cells. */
export async function runnerAfter(
  { cells, world, generation }: PatternFile,
  generations: bigint | number,
  { signal, onProgress, maxBytes }: AdvanceOptions = {},
): Promise<Runner> {
  if (typeof generations !== 'bigint' && !Number.isInteger(generations)) {
    throw new Refusal(`The number of generations must be a whole number, and not ${generations}.`);
  }
  const runner = new Runner(cells, world, { generation, maxBytes });
  await runner.advance(BigInt(generations), signal, (reached) => onProgress?.(reached - (generation ?? 0n)));
  return runner;
}
