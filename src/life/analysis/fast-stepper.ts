import { Runner, type RunnerOptions } from '../fast/runner.ts';
import { OutOfMemory } from '../fast/stepper.ts';
import { EMPTY_TREE } from '../tree/cell-tree.ts';
import { roundedBox } from '../tree/measure.ts';
import type { World } from '../world.ts';
import { BOARD_SQUARES_PER_CELL, OutOfBudget, squaresOf } from './budget.ts';
import { listStepper, type PackedStepper, type StepperFactory } from './packed-stepper.ts';
import { packTree, treeOfPacked } from './packed-tree.ts';

const SLICE_MS = 10;
const MAX_BYTES = 2 ** 29;

/** In cell-generations. Most questions are answered in less, and so before the fast engine could have started. */
const WARM_UP = 50_000;

/** The fast engine as a stepper. */
export function runnerStepper(world: World, options?: RunnerOptions): PackedStepper {
  const runner = new Runner(EMPTY_TREE, world, { maxBytes: MAX_BYTES, ...options });
  return {
    load: (cells) => runner.load(treeOfPacked(cells)),
    advance(generations) {
      try {
        return Number(runner.run(BigInt(generations), performance.now() + SLICE_MS));
      } catch (error) {
        throw error instanceof OutOfMemory ? new OutOfBudget('grew-too-big') : error;
      }
    },
    population: () => Number(runner.population()),
    bounds() {
      const bounds = runner.bounds();
      return bounds && roundedBox(bounds);
    },
    cells: () => packTree(runner.save()),
  };
}

/** Steps a list until the work is worth handing to the fast engine. On a board that is nearly empty, it never is. */
export const fastStepper: StepperFactory = (world) => {
  const list = listStepper(world);
  let active = list;
  let work = 0;
  return {
    load: (cells) => active.load(cells),
    advance(generations) {
      if (active === list) {
        work += list.population();
        if (work > WARM_UP && list.population() * BOARD_SQUARES_PER_CELL > squaresOf(world)) {
          active = runnerStepper(world);
          active.load(list.cells());
        }
      }
      return active.advance(generations);
    },
    population: () => active.population(),
    bounds: () => active.bounds(),
    cells: () => active.cells(),
  };
};
