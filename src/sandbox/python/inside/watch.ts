import { TopLevel } from '../../top-level.ts';
import type { Native } from './native.ts';

/** A cell that is marked with 0.5, -8 or 300 holds an object of this size, which is no copy. */
const NUMBER_BYTES = 16;
/** For each item, a sort borrows two words, and a key may be made of some small objects. None of that is a copy. */
const SORT = { bytes: 8, keys: 2, keyBytes: 64 };
/** The word of a list that holds its capacity, which is -1 while it is being sorted. */
const CAPACITY = 4;
/** Room for some hundreds of calls, whose variables cannot hold a copy. */
const CALLS_BYTES = 2 ** 15;
/** Python announces these as they happen. Each can find any object, or keep data where no allocator sees it. */
const WAYS_ROUND = /^(gc\.get_|ctypes\.(?!dlopen|dlsym)|mmap\.|sqlite3\.)/;

/**
 * Watches one call from outside Python: it keeps the arguments until the call begins, and hears of each block of memory
 * that Python takes or gives back.
 */
export class Watch {
  isOverSpare = false;
  wentDeep = false;
  hasCompiled = false;
  hasGoneRound = false;
  readonly #native: Native;
  readonly #blocks = new Map<number, number>();
  #held = 0;
  #atStart = 0;
  #spare = Infinity;
  /** The size of each block that the top level holds, until the call begins. */
  #loaded?: Map<number, number>;
  #topLevel?: TopLevel;
  #changed = 0;
  readonly #keys = new Set<number>();
  #lists: { address: number; length: number }[] = [];

  constructor(native: Native, watchesMemory: boolean) {
    this.#native = native;
    native.onEvent((event) => {
      this.hasGoneRound ||= WAYS_ROUND.test(event);
      this.hasCompiled ||= event === 'compile' && !this.#loaded && !this.isOverSpare;
    });
    if (!watchesMemory) return;
    native.onBlock((address, bytes) => this.note(address, bytes));
    native.onCalls((bytes) => {
      this.wentDeep ||= bytes > CALLS_BYTES && !this.#loaded && !this.isOverSpare;
    });
  }

  /** Empties the Python list at this address. It returns the function that puts the arguments back, and starts the count. */
  withhold(list: number, given: readonly unknown[]): (spareBytes?: number) => void {
    const kept = this.#native.call('PyList_GetSlice', list, 0, given.length);
    this.#lists = given.flatMap((each, at) =>
      Array.isArray(each) ? { address: this.#native.call('PyList_GetItem', kept, at), length: each.length } : [],
    );
    this.#native.call('Py_IncRef', list);
    this.#native.call('PyList_Clear', list);
    const loaded = new Map<number, number>();
    this.#loaded = loaded;
    return (spareBytes = Infinity) => {
      const blocks = Array.from(loaded, ([address, bytes]) => [address >>> 2, (address + bytes) >>> 2] as const);
      this.#topLevel = new TopLevel(this.#native.words, blocks);
      this.#native.call('PyList_Extend', list, kept);
      [this.#atStart, this.#spare, this.#loaded] = [this.#held, spareBytes, undefined];
    };
  }

  /** Notes a block's new size, which is 0 once it has been given back. */
  note(address: number, bytes: number): void {
    if (this.#loaded && bytes > 0) return void this.#loaded.set(address, bytes);
    this.#loaded?.delete(address);
    if (bytes === 0 && this.#keys.delete(address)) return;
    const before = this.#blocks.get(address) ?? 0;
    const isCounted = !this.isOverSpare && bytes > NUMBER_BYTES;
    if (!before && !isCounted) return;
    if (!before && bytes <= SORT.keyBytes && this.#keys.size < SORT.keys * this.#itemsBeingSorted())
      return void this.#keys.add(address);
    // A copy can come and go between two looks. Garbage cannot grow as much in that time.
    if (this.#isOverBy(this.#spare)) this.#end();
    this.#held += (isCounted ? bytes : 0) - before;
    if (isCounted) this.#blocks.set(address, bytes);
    else this.#blocks.delete(address);
  }

  /** For between two instructions. Python keeps garbage and spare tuples until a collection, and they are no copy. */
  look(atTopLevel = true): void {
    if (atTopLevel && !this.isOverSpare) this.#changed = this.#topLevel?.changedBytes(this.#native.words) ?? 0;
    if (!this.#isOverBy(0)) return;
    this.#native.call('PyGC_Collect');
    if (this.#isOverBy(0)) this.#end();
  }

  #isOverBy(slack: number): boolean {
    const over = this.#held + this.#changed - this.#atStart - this.#spare - slack;
    return !this.isOverSpare && over > 0 && over > SORT.bytes * this.#itemsBeingSorted();
  }

  #end(): void {
    this.isOverSpare = true;
    this.#blocks.clear();
  }

  #itemsBeingSorted(): number {
    return this.#lists.find(({ address }) => this.#native.words[(address >>> 2) + CAPACITY] === -1)?.length ?? 0;
  }
}
