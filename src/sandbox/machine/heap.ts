import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';

/** What a new runtime lets its heap grow to before it first collects garbage. */
const FIRST_THRESHOLD = 256 * 1024;
const IN_USE = 2;
const FLAGS = 7;
/** More than the allocator keeps after its last free block. */
const LAST_BLOCK_WORDS = 1024;
/** The word of an object at which the collector keeps its neighbours in a list, the one before and the one after. */
const LINK = 2;
/** In an object's second word. */
const FAST_ARRAY = 1 << 11;

/**
 * A view of QuickJS's heap from outside. This build cannot say how many bytes it holds or how much work it has done, nor
 * collect garbage when asked, so all go by its layout in memory.
 * test/sandbox/calls.test.ts fails if a new build lays it out otherwise.
 */
export class Heap {
  readonly words: Int32Array;
  readonly #firstBlock: number;
  readonly #threshold: number;
  #countdown?: number;

  /** `firstBlock` is what the first `malloc` gave. A runtime must have been made since, and not yet used. */
  constructor(memory: ArrayBufferLike, firstBlock: number) {
    this.words = new Int32Array(memory);
    this.#firstBlock = firstBlock / 4 - 1;
    this.#threshold = this.words.indexOf(FIRST_THRESHOLD, this.#firstBlock);
  }

  /** For a tick, when the countdown has just been set to `full`. */
  findCountdown(context: QuickJSContext, full: number): void {
    this.#countdown ??= this.words.indexOf(full, Object(context).ctx.value / 4);
  }

  /** The branches and calls that are left before the next tick. */
  get countdown(): number {
    return this.words[this.#countdown as number] as number;
  }

  set countdown(left: number) {
    this.words[this.#countdown as number] = left;
  }

  heldBytes(): number {
    return this.#walk().held;
  }

  /** Each block in use, as its first word and the word after its last. The collector's own words are left out. */
  blocks(): [at: number, end: number][] {
    const [words, blocks] = [this.words, [] as [number, number][]];
    this.#walk((at, end) => {
      const isLinked = words[((words[at + LINK] as number) >>> 2) + 1] === 4 * (at + LINK);
      blocks.push([isLinked ? at + LINK + 2 : at, end]);
    });
    return blocks;
  }

  /** Leaves the memory as it was when it was new. The heap never shrinks, so nothing lies past its end. */
  wipe(): void {
    this.words.fill(0, 0, this.#walk().end + LAST_BLOCK_WORDS);
  }

  /** The allocator, dlmalloc, puts each block's size before it. Two free blocks meet only at the end of the heap. */
  #walk(onBlock?: (at: number, end: number) => void): { held: number; end: number } {
    let [held, wasFree] = [0, false];
    for (let at = this.#firstBlock; ; ) {
      const header = this.words[at] ?? 0;
      const [size, isFree] = [header & ~FLAGS, !(header & IN_USE)];
      if (size === 0 || (isFree && wasFree)) return { held, end: at };
      if (!isFree) held += size;
      if (!isFree) onBlock?.(at + 1, at + size / 4);
      [at, wasFree] = [at + size / 4, isFree];
    }
  }

  /** Once an array has had a gap, QuickJS keeps it as a table of properties, which takes several times the room. */
  isSparse(array: QuickJSHandle): boolean {
    const address = this.words[array.value / 4] ?? 0;
    return !((this.words[address / 4 + 1] ?? 0) & FAST_ARRAY);
  }

  /** Frees objects that only hold each other. QuickJS does so when it makes an object past its threshold. */
  collectGarbage(context: QuickJSContext): void {
    this.words[this.#threshold] = 0;
    context.newObject().dispose();
  }
}
