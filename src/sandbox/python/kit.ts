import type { Job } from '../requests.ts';

/** Python as a site serves it, by file name: these four, and the wheels of the course's packages. */
export type PythonFiles = Readonly<Record<string, Uint8Array>>;

export const FILES = {
  /** Pyodide, the engine and all of python/inside and python/guest, as one classic script. */
  script: 'interpreter.js',
  wasm: 'pyodide.asm.wasm',
  library: 'python_stdlib.zip',
  /** Pyodide's lock file, cut down to the course's packages. */
  lock: 'packages.json',
} as const;

/** The files' key for the memory of an interpreter that has started, and has run no reader's code. */
export const SNAPSHOT = 'snapshot';
/** The files' key for the course's patterns, in JSON. */
export const COURSE = 'course.json';

/** The names under which the WebAssembly exports what build/python/counters.ts has it count. */
export const COUNTERS = ['gliderbook_instructions', 'gliderbook_items'] as const;

/** What inside/native.ts may call. */
export const C_FUNCTIONS = [
  'malloc',
  'Py_IncRef',
  'PyGC_Collect',
  'PyList_Clear',
  'PyList_Extend',
  'PyList_GetItem',
  'PyList_GetSlice',
  'PyMem_GetAllocator',
  'PyMem_SetAllocator',
  'PyObject_GetArenaAllocator',
  'PyObject_SetArenaAllocator',
  'PySys_AddAuditHook',
] as const;

export interface LockedPackage {
  readonly name: string;
  readonly file_name: string;
  readonly sha256: string;
  readonly depends: readonly string[];
  readonly imports: readonly string[];
}

export interface LockFile {
  readonly info: object;
  readonly packages: Readonly<Record<string, LockedPackage>>;
}

/** A child process, or a frame, that gives each piece of code an interpreter in a realm of its own. */
export interface Isolate {
  /** The last job's interpreter may be wound back and used again, but only if that job had the very same code. */
  post(job: string, isSameCode: boolean): void;
  end(): void;
}

export interface IsolateListener {
  /** `isLast` is the isolate's own word that the interpreter has finished. The message is the interpreter's. */
  onMessage(message: unknown, isLast: boolean): void;
  onDeath(): void;
}

/** Given files with no snapshot, an isolate takes no job: it makes one, and sends that as its only message. */
export type OpenIsolate = (files: PythonFiles, listener: IsolateListener) => Isolate;

export function codeOf(job: Job): string[] {
  return job.kind === 'call' ? [job.code] : job.cells.flatMap((cell) => ('code' in cell ? cell.code : []));
}
