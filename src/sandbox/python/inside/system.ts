import { LIMITS } from '../../limits.ts';
import { COUNTERS } from '../kit.ts';
import { Steps } from './steps.ts';
import type { Watch } from './watch.ts';

type Imports = Record<string, (...args: never[]) => unknown>;

const NO_ACCESS = 2;
/** What an interpreter holds before the reader's code begins. */
const OWN_BYTES = 32 * 2 ** 20;
const ONLY_LOOKS = /stat|getcwd|getdents|fcntl|ioctl|readlink|access/;
/** The flags of `open` for writing, and for creating. */
const CHANGING = 0b11 | 0o100;

/** The imports that give Python no hold on a JavaScript object: the system's, and those that pass it text. */
const HARMLESS =
  /^(__syscall_|fd_|clock_|environ_|random_get|__hiwire_|_Py|_python2js_(ascii|ucs)|js2python_|JsvArray_Get|Jsv\w+_Check|_(\w+time|timegm|tzset|mmap|munmap|dlsym)_js|_try_|_maybe_|emscripten_(resize_heap|date_now|get_now|get_heap_max|runtime_)|_emscripten_system)/;

/** What Python finds under it: no sockets or programs, a cap on memory, and a clock that is the same on each run. */
export class System {
  /** For the reader's code. */
  memoryBytes: number = LIMITS.memoryBytes;
  /** It moves a millisecond each time that it is read. Standing still, it would have code that times itself divide by zero. */
  clockMs = 0;
  /** Whether anything has changed outside Python's memory, such as a file. */
  isChanged = false;
  /** Whether it has written a file or loaded compiled code, either of which can keep data where no watch sees it. */
  hasOtherMemory = false;
  /** Whether a use of JavaScript, or of ctypes, ends the interpreter. */
  isSealed = false;
  hasTriedSeal = false;
  watch?: Watch;
  /** A package may need ctypes, as NumPy does. */
  hasPackages = false;
  memory!: WebAssembly.Memory;
  steps!: Steps;

  /** Changes the imports in place, since a package's libraries are linked against the same ones. */
  async instantiate(wasm: WebAssembly.Module, imports: WebAssembly.Imports): Promise<WebAssembly.Instance> {
    const env = imports.env as Imports;
    const replace = (name: string, change: Imports[string]): void => {
      env[name] = Object.assign(change, env[name]);
    };
    for (const [name, change] of Object.entries(this.#changesTo(env))) replace(name, change);
    for (const name of Object.keys(env).filter((each) => each.startsWith('__syscall_') && !ONLY_LOOKS.test(each))) {
      const call = env[name] as (...args: number[]) => unknown;
      replace(name, (...args: number[]) => {
        if (name !== '__syscall_openat' || (args[2] as number) & CHANGING) this.isChanged = this.hasOtherMemory = true;
        return call(...args);
      });
    }
    for (const { name, kind } of WebAssembly.Module.imports(wasm)) {
      const call = env[name];
      if (kind !== 'function' || typeof call !== 'function' || HARMLESS.test(name)) continue;
      replace(name, (...args) => {
        const isLent = this.hasPackages && /^(ffi_|_dlopen_js)/.test(name);
        this.hasOtherMemory ||= isLent;
        if (!this.isSealed || isLent) return call(...args);
        this.hasTriedSeal = true;
        throw new Error(`An answer may not call ${name}.`);
      });
    }
    const instance = await WebAssembly.instantiate(wasm, imports);
    // A library is linked against whatever is exported, so the counts are kept back.
    const { [COUNTERS[0]]: instructions, [COUNTERS[1]]: items, ...exports } = instance.exports;
    this.steps = new Steps(instructions as WebAssembly.Global, items as WebAssembly.Global);
    this.memory = (imports.env?.memory ?? instance.exports.memory) as WebAssembly.Memory;
    return { exports };
  }

  #changesTo(env: Imports): Imports {
    const resize = env.emscripten_resize_heap as (bytes: number) => boolean;
    return {
      emscripten_resize_heap: (asked: number) => {
        const [bytes, most] = [asked >>> 0, OWN_BYTES + this.memoryBytes];
        // Emscripten takes a fifth more than it needs. Going straight to the cap keeps that from passing it.
        return bytes <= most && resize(bytes > most / 1.5 ? most : bytes);
      },
      emscripten_date_now: () => ++this.clockMs,
      emscripten_get_now: () => ++this.clockMs,
      clock_time_get: (_clock: number, _precision: bigint, at: number) => {
        new DataView(this.memory.buffer).setBigInt64(at >>> 0, BigInt(++this.clockMs) * 1_000_000n, true);
        return 0;
      },
      // NumPy takes memory for itself, and says so by these.
      PyTraceMalloc_Track: (_domain: number, address: number, bytes: number) => this.watch?.note(address, bytes),
      PyTraceMalloc_Untrack: (_domain: number, address: number) => this.watch?.note(address, 0),
      _localtime_js: (...args) => env._gmtime_js?.(...args),
      _emscripten_system: () => -NO_ACCESS,
      __syscall_socket: () => -NO_ACCESS,
    };
  }
}
