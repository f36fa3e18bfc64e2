import { Refusal } from '../errors.ts';
import { pacer } from '../list/pacer.ts';
import type { CellTree, ExactBox } from '../tree/cell-tree.ts';
import { exactBoundsOf, populationOf } from '../tree/measure.ts';
import { paintTree } from '../tree/paint.ts';
import type { Viewport } from '../tree/pixels.ts';
import { liesWithin } from '../tree/within.ts';
import type { World } from '../world.ts';
import { stepperFor } from './choose.ts';
import { OutOfMemory, type Stepper, type StepperName } from './stepper.ts';

export interface RunnerOptions {
  /** The generation that the starting pattern counts as. Default 0. */
  readonly generation?: bigint;
  /** The cap on the steppers' memory. Default 1 GB. */
  readonly maxBytes?: number;
  /** Keeps to one stepper, in place of choosing. `board` is for bounded worlds alone. */
  readonly stepper?: StepperName;
}

const SLICE_MS = 40;

/** The fast engine. It picks a stepper, and changes it when the pattern calls for another. */
export class Runner {
  readonly world: World;
  generation: bigint;
  readonly #maxBytes: number;
  readonly #only: StepperName | undefined;
  #stepper: Stepper | null = null;
  /** The cells as a tree, until the next step. Edits then cost no stepper anything, and no lack of memory loses them. */
  #tree: CellTree | null = null;
  /** The stepper, while it holds the current cells. */
  #loaded: Stepper | null = null;

  constructor(cells: CellTree, world: World, { generation = 0n, maxBytes = 2 ** 30, stepper }: RunnerOptions = {}) {
    this.world = world;
    this.generation = generation;
    this.#maxBytes = maxBytes;
    this.#only = stepper;
    this.load(cells);
  }

  /** The stepper that took the last step or, before any, the one that most patterns start on. */
  get stepper(): StepperName {
    return this.#loaded?.name ?? this.#only ?? (this.world.edges.kind === 'plane' ? 'tiles' : 'board');
  }

  get bytes(): number {
    return this.#loaded?.bytes ?? 0;
  }

  /** Replaces the cells. Refuses one that is off a bounded board, and then changes nothing. */
  load(cells: CellTree, generation = this.generation): void {
    refuseOffBoard(cells, this.world);
    [this.#tree, this.#loaded, this.generation] = [cells, null, generation];
  }

  /**
   * Goes towards `generations` ahead until `performance.now()` passes the deadline, and says how far it went.
   * If it throws, the cells and `generation` are those of the last generation that it finished.
   */
  run(generations: bigint, deadlineMs = Infinity): bigint {
    if (generations < 0n) throw new Refusal(`Life runs forwards only, so it cannot advance by ${generations}.`);
    let done = 0n;
    try {
      while (done < generations) {
        const lap = this.#loadedStepper().run(generations - done, deadlineMs);
        if (lap > 0n) this.#tree = null;
        done += lap;
        this.generation += lap;
        if (performance.now() >= deadlineMs) break;
      }
    } catch (error) {
      // A stepper knows only its own share.
      throw error instanceof OutOfMemory ? new OutOfMemory(this.#maxBytes) : error;
    }
    return done;
  }

  /** `run` in slices, so that it can be aborted. `onProgress` hears the generation reached, many times a second. */
  async advance(generations: bigint, signal?: AbortSignal, onProgress?: (generation: bigint) => void): Promise<void> {
    const pace = pacer(signal);
    for (let left = generations; left !== 0n; ) {
      await pace();
      left -= this.run(left, performance.now() + SLICE_MS);
      onProgress?.(this.generation);
    }
  }

  save(): CellTree {
    this.#tree ??= this.#loadedStepper().save();
    return this.#tree;
  }

  population(): bigint {
    return this.#loaded ? this.#loaded.population() : populationOf(this.save());
  }

  bounds(): ExactBox | null {
    return this.#loaded ? this.#loaded.bounds() : exactBoundsOf(this.save());
  }

  fill(viewport: Viewport): Uint8Array {
    return this.#loaded ? this.#loaded.fill(viewport) : paintTree(this.save(), viewport);
  }

  #loadedStepper(): Stepper {
    if (this.#loaded) return this.#loaded;
    this.#stepper ??= stepperFor(this.world, this.#maxBytes, this.#only);
    this.#stepper.load(this.save());
    this.#loaded = this.#stepper;
    return this.#loaded;
  }
}

function refuseOffBoard(cells: CellTree, { edges }: World): void {
  if (edges.kind === 'plane' || liesWithin(cells, edges.board)) return;
  throw new Refusal(`Some live cells are off the board of ${edges.board.width} by ${edges.board.height} cells.`);
}
