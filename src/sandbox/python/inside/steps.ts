/** At these rates the bank's solutions take fewer steps than they do in JavaScript, so one budget serves both. */
const INSTRUCTIONS_PER_STEP = 10;
const ITEMS_PER_STEP = 8;

/** Python's work, from the counts that build/python/counters.ts adds to its WebAssembly. */
export class Steps {
  readonly #instructions: WebAssembly.Global;
  readonly #items: WebAssembly.Global;
  #most = Infinity;
  #chargesItems = false;

  constructor(instructions: WebAssembly.Global, items: WebAssembly.Global) {
    [this.#instructions, this.#items] = [instructions, items];
  }

  /** Counts from 0. Unless it `chargesItems`, a built-in is one instruction whatever it passes over. */
  start(most: number, chargesItems = false): void {
    this.#instructions.value = this.#items.value = 0n;
    [this.#most, this.#chargesItems] = [most, chargesItems];
  }

  get taken(): number {
    const items = this.#chargesItems ? Number(this.#items.value) : 0;
    return Math.ceil(Number(this.#instructions.value) / INSTRUCTIONS_PER_STEP + items / ITEMS_PER_STEP);
  }

  get isOver(): boolean {
    return this.#most < Infinity && this.taken > this.#most;
  }
}
