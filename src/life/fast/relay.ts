import type { CellTree, ExactBox } from '../tree/cell-tree.ts';
import type { Viewport } from '../tree/pixels.ts';
import type { Stepper, StepperName } from './stepper.ts';

/** A stepper that directs others. Questions about the cells go to the one that holds them. */
export abstract class Relay implements Stepper {
  /** Set by `load` at the latest. */
  protected holder!: Stepper;

  abstract load(cells: CellTree): void;
  abstract run(generations: bigint, deadlineMs: number): bigint;

  get name(): StepperName {
    return this.holder.name;
  }

  get bytes(): number {
    return this.holder.bytes;
  }

  save(): CellTree {
    return this.holder.save();
  }

  population(): bigint {
    return this.holder.population();
  }

  bounds(): ExactBox | null {
    return this.holder.bounds();
  }

  fill(viewport: Viewport): Uint8Array {
    return this.holder.fill(viewport);
  }
}
