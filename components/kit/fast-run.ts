import type { Box } from '../../src/life/cell.ts';
import { stepperFor } from '../../src/life/fast/choose.ts';
import type { Stepper, StepperName } from '../../src/life/fast/stepper.ts';
import type { Pattern } from '../../src/life/pattern.ts';
import { treeOf } from '../../src/life/tree/builder.ts';
import type { ExactBox } from '../../src/life/tree/cell-tree.ts';
import { shiftTree } from '../../src/life/tree/edit.ts';
import { cellsOf } from '../../src/life/tree/unfold.ts';
import { LIFE_ON_PLANE, refuseStrays, type World } from '../../src/life/world.ts';

/** A pattern on the lab's engine. It never pauses, so it belongs in a build file or a worker. */
export class FastRun {
  generation = 0n;
  readonly #stepper: Stepper;

  /** The cells are loaded at once, so that only stepping is left to be timed. */
  constructor(
    cells: Pattern,
    world: World = LIFE_ON_PLANE,
    options: { stepper?: StepperName; maxBytes?: number } = {},
  ) {
    refuseStrays(cells, world.edges);
    this.#stepper = stepperFor(world, options.maxBytes ?? 2 ** 30, options.stepper);
    this.#stepper.load(treeOf(cells));
  }

  /** Stops early if `performance.now()` passes the deadline, and says how far it went. */
  advance(generations: number | bigint, deadlineMs = Infinity): bigint {
    const [from, to] = [this.generation, this.generation + BigInt(generations)];
    while (this.generation < to) {
      this.generation += this.#stepper.run(to - this.generation, deadlineMs);
      if (performance.now() >= deadlineMs) break;
    }
    return this.generation - from;
  }

  population(): bigint {
    return this.#stepper.population();
  }

  bounds(): ExactBox | null {
    return this.#stepper.bounds();
  }

  /** The live cells, or those in a view, measured from the cell at `x`, `y`. */
  cells(view?: Box, x = 0n, y = 0n): Pattern {
    return cellsOf(shiftTree(this.#stepper.save(), -x, -y), view);
  }
}
