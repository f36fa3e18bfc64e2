import { Refusal } from '../errors.ts';
import type { CellTree, ExactBox } from '../tree/cell-tree.ts';
import type { Viewport } from '../tree/pixels.ts';

export type StepperName = 'board' | 'tiles' | 'hashlife';

/** One way of running Life. It is made for one world and one cap on memory, and may be loaded many times. */
export interface Stepper {
  readonly name: StepperName;
  /** The WebAssembly memory that it holds. */
  readonly bytes: number;
  /** Replaces the cells. After an `OutOfMemory` it holds nothing of use. */
  load(cells: CellTree): void;
  /**
   * Goes towards `generations` ahead, stops soon after `performance.now()` passes `deadlineMs`, and says how many
   * generations it went. That may be none: work on a leap is kept, and the next call takes it up.
   * It throws `OutOfMemory` only when it has gone none, and then still holds the cells that it had.
   */
  run(generations: bigint, deadlineMs: number): bigint;
  save(): CellTree;
  population(): bigint;
  bounds(): ExactBox | null;
  fill(viewport: Viewport): Uint8Array;
}

export class OutOfMemory extends Refusal {
  constructor(maxBytes: number) {
    super(`The pattern needs more than the ${Math.round(maxBytes / 2 ** 20)} MB of memory that the engine may use.`);
  }
}
