import { loadPyodide, type PyodideAPI } from 'pyodide';
// @ts-expect-error: Emscripten's half of Pyodide has no types.
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import { IDENTITY_FIELDS } from '../../life/api.ts';
import { LIMITS } from '../../limits.ts';
import { PYTHON_API, snakeCase } from '../api.ts';
import { FILES, type LockFile, type PythonFiles, SNAPSHOT } from '../kit.ts';
import { capFiles, type FileSystem, makeDevice } from './files.ts';
import { seedChance, setGlobal } from './globals.ts';
import { type EmscriptenModule, Native } from './native.ts';
import type { Steps } from './steps.ts';
import { System } from './system.ts';
import { Watch } from './watch.ts';

/** Every `.py` file under python/, by its name. The bundler fills it in. */
declare const PYTHON_MODULES: Record<string, string>;

const ROOT = 'python:/';
const DEVICE = '/dev/life';
const SIGINT = 2;
/** Python asks about signals very often, and the time and the top level are slower to look at. */
const POLLS_PER_LOOK = 50;

/** Pyodide, started from handed-in bytes, with one way in and one way out. */
export class Interpreter {
  /** The session, which hears what Python asks. */
  listener?: { answer(request: string): string; mustStop(): boolean };
  readonly #system = new System();
  readonly #files: PythonFiles;
  readonly #lock: LockFile;
  #pyodide!: PyodideAPI;
  #serve!: (request: string) => string;
  /** As it was before any job. */
  #awake!: { memory: Uint8Array; openFiles: number };
  #isUsed = false;
  #polls = 0;

  static async start(files: PythonFiles, wasm?: WebAssembly.Module): Promise<Interpreter> {
    const interpreter = new Interpreter(files);
    await interpreter.#load(wasm ?? new WebAssembly.Module(files[FILES.wasm] as BufferSource));
    return interpreter;
  }

  private constructor(files: PythonFiles) {
    this.#files = files;
    this.#lock = JSON.parse(new TextDecoder().decode(files[FILES.lock]));
  }

  /** Imports our own modules, and gives the memory that every later interpreter starts from. */
  makeSnapshot(): Uint8Array {
    const pyodide = this.#pyodide;
    pyodide.FS.mkdirTree('/own/_gliderbook');
    for (const [name, source] of Object.entries(PYTHON_MODULES))
      pyodide.FS.writeFile(`/own/_gliderbook/${name}.py`, source);
    const packages = Object.values(this.#lock.packages).flatMap(({ imports }) => imports);
    const identityFields = Object.fromEntries(IDENTITY_FIELDS.map((field) => [field, snakeCase(field)]));
    const settings = {
      api: PYTHON_API,
      identityFields,
      limits: LIMITS,
      packages,
      modules: Object.keys(PYTHON_MODULES),
    };
    pyodide.FS.writeFile('/own/settings.json', JSON.stringify(settings));
    pyodide.runPython(`__import__('sys').path.append('/own'); __import__('_gliderbook.start').start.prepare()`);
    return pyodide.makeMemorySnapshot();
  }

  /** A snapshot holds no files, so packages are unpacked for each job. Only those that the code names are. */
  async loadPackagesFor(code: string): Promise<void> {
    const words = new Set(code.match(/\w+/g));
    const wanted = Object.values(this.#lock.packages).filter(({ imports }) => imports.some((name) => words.has(name)));
    if (wanted.length === 0) return;
    this.spoil();
    this.#system.hasPackages = true;
    this.#system.memoryBytes += LIMITS.packageBytes;
    const problems: string[] = [];
    const options = {
      checkIntegrity: false,
      messageCallback: () => {},
      errorCallback: (problem: string) => problems.push(problem),
    };
    await this.#pyodide.loadPackage(
      wanted.map(({ name }) => name),
      options,
    );
    if (problems.length > 0) throw new Error(problems.join(' '));
  }

  /** Makes an interpreter that was started from a snapshot ready for jobs. */
  wake(): void {
    const pyodide = this.#pyodide;
    makeDevice(this.#fileSystem, DEVICE, (request) => this.listener?.answer(request) ?? '');
    const signals = Object.defineProperty({}, 0, { get: () => (this.#poll() ? SIGINT : 0), set() {} });
    pyodide.setInterruptBuffer(signals as Int32Array);
    this.#serve = pyodide.runPython(`__import__('_gliderbook.start').start.wake('${DEVICE}')`);

    // The snapshot has done its work, and writing over it is quicker than taking new memory.
    const [now, spare] = [new Uint8Array(this.#system.memory.buffer), this.#files[SNAPSHOT] as Uint8Array];
    const memory = spare.length >= now.length ? spare.subarray(0, now.length) : new Uint8Array(now.length);
    memory.set(now);
    this.#awake = { memory, openFiles: this.#openFiles };
    this.#system.isChanged = false;
  }

  /** Has Python serve one request, as `serve` in guest/start.py does. */
  serve(request: string): string {
    if (!this.#isUsed) capFiles(this.#fileSystem);
    this.#isUsed = true;
    try {
      return this.#serve(request);
    } catch (error) {
      this.spoil();
      throw error;
    }
  }

  get memoryBytes(): number {
    return this.#system.memoryBytes;
  }

  get steps(): Steps {
    return this.#system.steps;
  }

  get hasOtherMemory(): boolean {
    return this.#system.hasOtherMemory;
  }

  get hasTriedSeal(): boolean {
    return this.#system.hasTriedSeal;
  }

  /** Cuts Python off from the JavaScript round it, where an answer's costs are counted. */
  seal(): void {
    [this.#system.isSealed, this.#system.hasOtherMemory] = [true, false];
  }

  watch(watchesMemory: boolean): Watch {
    const native = new Native((this.#pyodide as unknown as { _module: EmscriptenModule })._module);
    this.#system.watch = new Watch(native, watchesMemory);
    return this.#system.watch;
  }

  /** Whether all that the last job changed is in Python's memory. */
  get canRewind(): boolean {
    return !this.#system.isChanged && this.#openFiles === this.#awake.openFiles;
  }

  /** Notes that it cannot be wound back. */
  spoil(): void {
    this.#system.isChanged = true;
  }

  /** Puts the memory, the clock and chance back as they were before any job. It costs far less than a new start. */
  rewind(): void {
    const [now, { memory }] = [new Uint8Array(this.#system.memory.buffer), this.#awake];
    if (this.#isUsed) now.fill(0, memory.length).set(memory);
    this.listener = this.#system.watch = undefined;
    this.#system.isSealed = false;
    this.#system.clockMs = this.#polls = 0;
    this.steps.start(Infinity);
    seedChance();
  }

  /** Whether Python must stop. */
  #poll(): boolean {
    const isDue = ++this.#polls % POLLS_PER_LOOK === 0;
    this.#system.watch?.look(isDue);
    return (isDue || this.steps.isOver) && Boolean(this.listener?.mustStop());
  }

  get #fileSystem(): FileSystem {
    return this.#pyodide.FS as unknown as FileSystem;
  }

  get #openFiles(): number {
    return this.#fileSystem.streams.filter(Boolean).length;
  }

  #load(wasm: WebAssembly.Module): Promise<void> {
    const snapshot = this.#files[SNAPSHOT];
    setGlobal('fetch', async (address: unknown) => {
      const bytes = this.#files[String(address).slice(ROOT.length)];
      return { ok: Boolean(bytes), arrayBuffer: async () => bytes };
    });
    return new Promise((resolve, reject) => {
      // Pyodide would only log a failure here, and then wait for ever.
      WebAssembly.instantiateStreaming = (_, imports = {}) => {
        const starting = this.#system.instantiate(wasm, imports);
        starting.catch(reject);
        return starting.then((instance) => ({ module: wasm, instance }));
      };
      loadPyodide({
        createPyodideModule,
        indexURL: ROOT,
        packageBaseUrl: ROOT,
        lockFileContents: this.#lock as never,
        jsglobals: {},
        env: { PYTHONHASHSEED: '0', MPLBACKEND: 'module://_gliderbook.figures' },
        stdout: () => {},
        stderr: () => {},
        ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
      }).then((pyodide) => {
        this.#pyodide = pyodide;
        resolve();
      }, reject);
    });
  }
}
