import { Refusal } from './errors.ts';
import { nextGeneration } from './list/next-generation.ts';
import { pacer } from './list/pacer.ts';
import type { Pattern } from './pattern.ts';
import { refuseStrays, type World } from './world.ts';

const BYTES_PER_CELL = 40;
const BYTES_PER_CHECKPOINT = 80;
const MAX_RECORDED_POPULATIONS = 200_000;

export interface HistoryLimits {
  /** What the checkpoints may take up. Default 16 MB. */
  readonly maxBytes?: number;
  /** A generation with more live cells is refused. Default: no limit. */
  readonly maxPopulation?: number;
}

/**
 * Any generation of one run, in any order. Life cannot be run backwards, so going back means replaying from a
 * checkpoint. At first every generation is one; whenever they outgrow the byte cap, every other one is dropped.
 */
export class History {
  readonly start: Pattern;
  readonly world: World;
  /** The population of each generation reached so far, from 0. */
  readonly populations: number[];
  readonly #limits: HistoryLimits;
  readonly #checkpoints = new Map<bigint, Pattern>();
  #spacing = 1n;
  #bytes = 0;
  #furthest = 0n;
  /** The last answer, since the next question usually overlaps it. */
  #recent = new Map<bigint, Pattern>();
  /** Where the last replay ended, since the next usually goes on from there. */
  #lastReplayed?: [generation: bigint, cells: Pattern];

  constructor(start: Pattern, world: World, limits: HistoryLimits = {}) {
    this.start = start;
    this.world = world;
    this.#limits = limits;
    this.populations = [start.length];
    this.#checkpoints.set(0n, start);
  }

  /** An estimate of what the checkpoints take up. The start is always kept, and is not counted. */
  get bytes(): number {
    return this.#bytes;
  }

  /** A generation, followed by up to `earlier` of those before it, newest first. */
  async lookBack(generation: bigint, earlier: number, signal?: AbortSignal): Promise<Pattern[]> {
    const found = new Map<bigint, Pattern>();
    const first = generation - BigInt(earlier);
    for (let wanted = first > 0n ? first : 0n; wanted <= generation; wanted++) {
      found.set(wanted, await this.at(wanted, signal));
    }
    this.#recent = found;
    return [...found.values()].reverse();
  }

  async at(generation: bigint, signal?: AbortSignal): Promise<Pattern> {
    const known = this.#recent.get(generation) ?? this.#checkpoints.get(generation);
    if (known) return known;
    let [reached, pattern] = this.#nearestBefore(generation);
    refuseStrays(pattern, this.world.edges);
    const { maxPopulation = Infinity } = this.#limits;
    const pace = pacer(signal);
    while (reached < generation) {
      await pace();
      pattern = nextGeneration(pattern, this.world);
      if (pattern.length > maxPopulation) {
        throw new Refusal(`The next generation would have more than ${maxPopulation.toLocaleString('en')} live cells.`);
      }
      this.#record(++reached, pattern);
    }
    this.#lastReplayed = [reached, pattern];
    return pattern;
  }

  #nearestBefore(target: bigint): [generation: bigint, cells: Pattern] {
    const reachable = target < this.#furthest ? target : this.#furthest;
    const generation = reachable - (reachable % this.#spacing);
    const last = this.#lastReplayed;
    if (last && last[0] >= generation && last[0] <= target) return last;
    return [generation, this.#checkpoints.get(generation) as Pattern];
  }

  #record(generation: bigint, pattern: Pattern): void {
    if (generation <= this.#furthest) return;
    this.#furthest = generation;
    if (this.populations.length < MAX_RECORDED_POPULATIONS) this.populations.push(pattern.length);
    if (generation % this.#spacing !== 0n) return;
    this.#checkpoints.set(generation, pattern);
    this.#bytes += bytesOf(pattern);
    while (this.#bytes > (this.#limits.maxBytes ?? 16_000_000)) this.#thinOut();
  }

  #thinOut(): void {
    this.#spacing *= 2n;
    for (const [generation, pattern] of this.#checkpoints) {
      if (generation % this.#spacing === 0n) continue;
      this.#checkpoints.delete(generation);
      this.#bytes -= bytesOf(pattern);
    }
  }
}

function bytesOf(pattern: Pattern): number {
  return BYTES_PER_CHECKPOINT + pattern.length * BYTES_PER_CELL;
}
