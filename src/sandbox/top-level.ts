/** Memory is compared in lines of so many words, so that a copy in bytes counts though many of them are 0. */
const LINE = 4;

/**
 * The memory that an answer's top level holds when its function is called. A table that the function only reads costs
 * it nothing. What it writes to is as much its spare memory as if it had made it.
 */
export class TopLevel {
  readonly #blocks: [at: number, before: Int32Array][];

  /** Each block is its first word and the word after its last. */
  constructor(words: Int32Array, blocks: Iterable<readonly [at: number, end: number]>) {
    this.#blocks = Array.from(blocks, ([at, end]) => [at, words.slice(at, end)]);
  }

  changedBytes(words: Int32Array): number {
    let changed = 0;
    for (const [at, before] of this.#blocks) {
      for (let word = 0; word < before.length; word++) {
        if (words[at + word] === before[word]) continue;
        changed += 4 * LINE;
        word |= LINE - 1;
      }
    }
    return changed;
  }
}
