import { bytesOfTree } from '../../../src/life/tree/cell-tree.ts';
import type { Snapshot } from '../../../src/storage/kinds/lab-pattern.ts';

const MOST_BYTES = 64 * 2 ** 20;
const MOST_CHECKPOINTS = 200;
const MOST_SAMPLES = 1500;

/** What is known of the run from one start: checkpoints to go back to, and populations to plot. */
export class Timeline {
  readonly start: Snapshot;
  #checkpoints: Snapshot[] = [];
  #samples = new Map<bigint, bigint>();
  #furthest: bigint;

  constructor(start: Snapshot) {
    this.start = start;
    this.#furthest = start.generation;
  }

  get furthest(): bigint {
    return this.#furthest;
  }

  /** The least power of two that covers the run so far with half the samples that can be kept. */
  get stride(): bigint {
    let stride = 1n;
    while (stride * BigInt(MOST_SAMPLES / 2) < this.#furthest - this.start.generation) stride *= 2n;
    return stride;
  }

  remember(snapshot: Snapshot): void {
    const kept = [...this.#checkpoints, snapshot].slice(-MOST_CHECKPOINTS);
    while (kept.reduce((sum, { cells }) => sum + bytesOfTree(cells), 0) > MOST_BYTES) kept.shift();
    this.#checkpoints = kept;
  }

  /** The latest snapshot that is not past a generation. */
  before(generation: bigint): Snapshot {
    return this.#checkpoints.reduce(
      (best, each) => (each.generation <= generation && each.generation > best.generation ? each : best),
      this.start,
    );
  }

  sample(generation: bigint, population: bigint): void {
    this.#samples.set(generation, population);
    if (generation > this.#furthest) this.#furthest = generation;
    if (this.#samples.size <= MOST_SAMPLES) return;
    // The first in each equal stretch stays, so that a long run's past is as well drawn as its present.
    const { stride } = this;
    const stretchOf = (sample?: [bigint, bigint]): bigint => (sample ? sample[0] / stride : -1n);
    this.#samples = new Map(this.samples.filter((each, at, all) => stretchOf(each) !== stretchOf(all[at - 1])));
  }

  /** Generations, in rising order, with their populations. */
  get samples(): [generation: bigint, population: bigint][] {
    return [...this.#samples].sort(([a], [b]) => (a < b ? -1 : 1));
  }
}
