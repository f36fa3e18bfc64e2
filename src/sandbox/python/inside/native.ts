import type { C_FUNCTIONS } from '../kit.ts';

type CFunction = (typeof C_FUNCTIONS)[number];
type Action = (...args: number[]) => number;
type Hook = [signature: string, around: (own: Action) => Action];

/** The parts of Emscripten's module that are used here. A name with `_` is a function of C. */
export type EmscriptenModule = Record<`_${CFunction}`, Action> & {
  readonly HEAP32: Int32Array;
  readonly wasmTable: WebAssembly.Table;
  addFunction(action: Action, signature: string): number;
  UTF8ToString(address: number): string;
};

/** Python's raw memory, its buffers and its objects. */
const DOMAINS = [0, 1, 2];

/** Python's C API, called directly. Python has no way to take a hook off but by writing to raw memory. */
export class Native {
  readonly #module: EmscriptenModule;

  constructor(module: EmscriptenModule) {
    this.#module = module;
  }

  get words(): Int32Array {
    return this.#module.HEAP32;
  }

  call(name: CFunction, ...args: number[]): number {
    return this.#module[`_${name}`](...args);
  }

  /** Hears the name of each event that Python announces for an audit. */
  onEvent(hear: (event: string) => void): void {
    const hook = (event: number): number => {
      hear(this.#module.UTF8ToString(event));
      return 0;
    };
    this.call('PySys_AddAuditHook', this.#module.addFunction(hook, 'iiii'), 0);
  }

  /** Hears each block's new size, which is 0 once it has been given back. */
  onBlock(hear: (address: number, bytes: number) => void): void {
    const sized = (address: number, bytes: number, old = 0): number => {
      if (address && old) hear(old, 0);
      if (address) hear(address, bytes);
      return address;
    };
    const hooks: Hook[] = [
      ['iii', (malloc) => (context, bytes) => sized(malloc(context, bytes), bytes)],
      ['iiii', (calloc) => (context, count, bytes) => sized(calloc(context, count, bytes), count * bytes)],
      ['iiii', (realloc) => (context, old, bytes) => sized(realloc(context, old, bytes), bytes, old)],
      ['vii', (free) => (context, address) => free(context, sized(address, 0))],
    ];
    for (const domain of DOMAINS) this.#hookAllocator('PyMem_GetAllocator', 'PyMem_SetAllocator', hooks, domain);
  }

  /** Hears how much room Python holds for its calls and their variables, which it keeps apart from its blocks. */
  onCalls(hear: (bytes: number) => void): void {
    let held = 0;
    const changed = (bytes: number): number => {
      held += bytes;
      hear(held);
      return Math.abs(bytes);
    };
    this.#hookAllocator('PyObject_GetArenaAllocator', 'PyObject_SetArenaAllocator', [
      ['iii', (take) => (context, bytes) => take(context, changed(bytes))],
      ['viii', (free) => (context, address, bytes) => free(context, address, changed(-bytes))],
    ]);
  }

  /** An allocator is a word of context, and then its functions. */
  #hookAllocator(get: CFunction, set: CFunction, hooks: Hook[], ...domain: number[]): void {
    const record = this.call('malloc', 4 + 4 * hooks.length);
    this.call(get, ...domain, record);
    for (const [at, [signature, around]] of hooks.entries()) {
      const word = (record >>> 2) + 1 + at;
      const own = this.#module.wasmTable.get(this.words[word] as number);
      this.words[word] = this.#module.addFunction(around(own), signature);
    }
    this.call(set, ...domain, record);
  }
}
