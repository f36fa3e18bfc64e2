import { TopLevel } from '../../top-level.ts';

/** The parts of Emscripten's module that the watch needs. A name with `_` is a function of C, called directly. */
export type Native = Record<`_${string}`, (...args: number[]) => number> & {
  readonly HEAP32: Int32Array;
  readonly wasmTable: WebAssembly.Table;
  addFunction(action: (...args: number[]) => unknown, signature: string): number;
  UTF8ToString(address: number): string;
};

type Allocator = (...args: number[]) => number;
type Hook = [signature: string, around: (own: Allocator) => Allocator];

/** Python's raw memory, its buffers and its objects. */
const DOMAINS = [0, 1, 2];
/** A cell that is marked with 0.5, -8 or 300 holds an object of this size, which is no copy. */
const NUMBER_BYTES = 16;
/** For each item, a sort borrows two words, and a key may be made of some small objects. None of that is a copy. */
const SORT = { bytes: 8, keys: 2, keyBytes: 64 };
/** The word of a list that holds its capacity, which is -1 while it is being sorted. */
const CAPACITY = 4;
/** Python keeps its calls and their variables apart. This much holds some 300 calls, and no copy. */
const CALLS_BYTES = 2 ** 15;
/** Python announces these as they happen. Each can find any object, or keep data where no allocator sees it. */
const WAYS_ROUND = /^(gc\.get_|ctypes\.(?!dlopen|dlsym)|mmap\.|sqlite3\.)/;

/**
 * Watches one call from outside Python: it keeps the arguments until the call begins, and hears of each block of memory
 * that Python takes or gives back. Python has no way to take these hooks off but by writing to raw memory.
 */
export class Watch {
  isOverSpare = false;
  wentDeep = false;
  hasGoneRound = false;
  readonly #native: Native;
  readonly #blocks = new Map<number, number>();
  #held = 0;
  #atStart = 0;
  #spare = Infinity;
  #isCounting = true;
  /** The size of each block that the top level holds, until the call begins. */
  #loaded?: Map<number, number>;
  #topLevel?: TopLevel;
  #changed = 0;
  readonly #keys = new Set<number>();
  #lists: { address: number; length: number }[] = [];

  constructor(native: Native, watchesMemory: boolean) {
    this.#native = native;
    const hear = (event: number): number => {
      this.hasGoneRound ||= WAYS_ROUND.test(native.UTF8ToString(event));
      return 0;
    };
    this.#call('PySys_AddAuditHook', native.addFunction(hear, 'iiii'), 0);
    if (!watchesMemory) return;
    for (const domain of DOMAINS) this.#hook('PyMem_Allocator', this.#blockHooks(), domain);
    this.#hook('PyObject_ArenaAllocator', this.#callHooks());
  }

  /** Empties the Python list at this address. It returns the function that puts the arguments back, and starts the count. */
  withhold(list: number, given: readonly unknown[]): (spareBytes?: number) => void {
    const kept = this.#call('PyList_GetSlice', list, 0, given.length);
    this.#lists = given.flatMap((each, at) =>
      Array.isArray(each) ? { address: this.#call('PyList_GetItem', kept, at), length: each.length } : [],
    );
    this.#call('Py_IncRef', list);
    this.#call('PyList_Clear', list);
    const loaded = new Map<number, number>();
    this.#loaded = loaded;
    return (spareBytes = Infinity) => {
      const blocks = Array.from(loaded, ([address, bytes]) => [address >>> 2, (address + bytes) >>> 2] as const);
      this.#topLevel = new TopLevel(this.#native.HEAP32, blocks);
      this.#call('PyList_Extend', list, kept);
      [this.#atStart, this.#spare, this.#loaded] = [this.#held, spareBytes, undefined];
    };
  }

  /** Notes a block's new size, which is 0 once it has been given back. */
  note(address: number, bytes: number): void {
    if (this.#loaded && bytes > 0) return void this.#loaded.set(address, bytes);
    this.#loaded?.delete(address);
    if (bytes === 0 && this.#keys.delete(address)) return;
    const before = this.#blocks.get(address) ?? 0;
    const isCounted = this.#isCounting && bytes > NUMBER_BYTES;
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
    if (atTopLevel && this.#isCounting) this.#changed = this.#topLevel?.changedBytes(this.#native.HEAP32) ?? 0;
    if (!this.#isOverBy(0)) return;
    this.#call('PyGC_Collect');
    if (this.#isOverBy(0)) this.#end();
  }

  #isOverBy(slack: number): boolean {
    const over = this.#held + this.#changed - this.#atStart - this.#spare - slack;
    return this.#isCounting && over > 0 && over > SORT.bytes * this.#itemsBeingSorted();
  }

  #end(): void {
    [this.isOverSpare, this.#isCounting] = [true, false];
    this.#blocks.clear();
  }

  #itemsBeingSorted(): number {
    return this.#lists.find(({ address }) => this.#native.HEAP32[(address >>> 2) + CAPACITY] === -1)?.length ?? 0;
  }

  #call(name: string, ...args: number[]): number {
    return (this.#native[`_${name}`] as Allocator)(...args);
  }

  /** For `malloc`, `calloc`, `realloc` and `free`. */
  #blockHooks(): Hook[] {
    const taken = (address: number, bytes: number, old = 0): number => {
      if (address && old) this.note(old, 0);
      if (address) this.note(address, bytes);
      return address;
    };
    return [
      ['iii', (malloc) => (context, bytes) => taken(malloc(context, bytes), bytes)],
      ['iiii', (calloc) => (context, count, bytes) => taken(calloc(context, count, bytes), count * bytes)],
      ['iiii', (realloc) => (context, old, bytes) => taken(realloc(context, old, bytes), bytes, old)],
      ['vii', (free) => (context, address) => free(context, taken(address, 0))],
    ];
  }

  /** For taking room for calls, and giving it back. */
  #callHooks(): Hook[] {
    let held = 0;
    const changed = (bytes: number): number => {
      held += bytes;
      this.wentDeep ||= held > CALLS_BYTES && !this.#loaded && !this.isOverSpare;
      return Math.abs(bytes);
    };
    return [
      ['iii', (take) => (context, bytes) => take(context, changed(bytes))],
      ['viii', (free) => (context, address, bytes) => free(context, address, changed(-bytes))],
    ];
  }

  /** Replaces the functions of one of Python's allocators, which come after a word of context. */
  #hook(name: string, hooks: Hook[], ...domain: number[]): void {
    const native = this.#native;
    const record = this.#call('malloc', 20);
    this.#call(name.replace('_', '_Get'), ...domain, record);
    for (const [at, [signature, hook]] of hooks.entries()) {
      const word = (record >>> 2) + 1 + at;
      const own = native.wasmTable.get(native.HEAP32[word] as number);
      native.HEAP32[word] = native.addFunction(hook(own), signature);
    }
    this.#call(name.replace('_', '_Set'), ...domain, record);
  }
}
