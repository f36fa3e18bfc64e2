import { Refusal } from '../../life/errors.ts';
import { FAULTS, type Fault, Halt } from '../fault.ts';
import { Engine } from '../life/engine.ts';
import { Handles } from '../life/handles.ts';
import { Library } from '../life/library.ts';
import { operate } from '../life/operations.ts';
import type { Course } from '../requests.ts';
import { Transcript } from '../values/transcript.ts';
import { pack, unpack } from '../values/wire.ts';
import { inPythonWords } from './api.ts';
import type { Interpreter } from './inside/interpreter.ts';

interface SessionOptions {
  readonly life: boolean;
  /** Whether what is shown is written out too, and not drawn. */
  readonly printsOnlyText?: boolean;
}

/** A fault from guest/faults.py. Where it has no message, its kind is a limit, whose words are here. */
type GuestFault = Omit<Fault, 'kind' | 'message'> & {
  readonly kind: Fault['kind'] | 'halted';
  readonly message?: string;
};

const SEALED: Fault = {
  kind: 'crash',
  message: 'It uses ctypes, or the JavaScript round Python. Neither can be used in an exercise.',
};

/** One interpreter with all that code finds in it: `print`, `show`, `plot` and perhaps `Life`. guest/host.py is its other end. */
export class PythonSession {
  readonly transcript: Transcript;
  /** The limit that was passed, or the crash. From then on, nothing runs. */
  halted?: Fault;
  readonly #interpreter: Interpreter;
  readonly #handles = new Handles();
  readonly #engine = new Engine(() => this.#deadlineMs);
  readonly #course: () => Course;
  readonly #hasLife: boolean;
  #library?: Library;
  #deadlineMs = Infinity;
  #timeLimitMs = 0;
  #isTold = false;

  constructor(interpreter: Interpreter, course: () => Course, { life, printsOnlyText }: SessionOptions) {
    this.transcript = new Transcript(printsOnlyText);
    [this.#interpreter, this.#course, this.#hasLife] = [interpreter, course, life];
    interpreter.listener = { answer: (request) => this.#answer(request), mustStop: () => this.#mustStop() };
    this.invoke('start.furnish', life, Boolean(printsOnlyText));
  }

  limitTime(ms: number): void {
    [this.#timeLimitMs, this.#deadlineMs] = [ms, performance.now() + ms];
  }

  /** Does something with the interpreter, and says what went wrong if anything did. */
  attempt(action: () => void): Fault | undefined {
    try {
      action();
      return this.halted;
    } catch (error) {
      return error instanceof Halt ? error.fault : this.#halt(FAULTS.crash());
    }
  }

  /** Calls a function of ours, such as `cells.run`. An exception that escapes it is thrown as a `Halt`. */
  invoke(name: string, ...args: unknown[]): unknown {
    if (this.halted) throw new Halt(this.halted);
    const request = JSON.stringify([name, pack(args, this.#handles)]);
    let reply: { value: never; fault?: GuestFault };
    try {
      reply = JSON.parse(this.#interpreter.serve(request));
    } catch {
      throw new Halt(this.#halt(this.#interpreter.hasTriedSeal ? SEALED : FAULTS.crash()));
    }
    if (this.halted || reply.fault) throw new Halt(this.halted ?? this.#faultOf(reply.fault as GuestFault));
    return unpack(reply.value, this.#handles);
  }

  /** Does something within a limit of work, and gives the steps that it took too. */
  count<Value>(workLimit: number, action: () => Value, chargesItems?: boolean): [value: Value, work: number] {
    const { steps } = this.#interpreter;
    steps.start(workLimit, chargesItems);
    try {
      const value = action();
      if (steps.isOver) throw new Halt(this.#halt(FAULTS.work()));
      return [value, steps.taken];
    } finally {
      steps.start(Infinity);
    }
  }

  #halt(fault: Fault): Fault {
    this.#interpreter.spoil();
    this.halted ??= fault;
    return this.halted;
  }

  /** Python is told once. Told again as it looks for its line, it would begin that again. */
  #mustStop(): boolean {
    if (this.#isTold) return false;
    if (this.#interpreter.steps.isOver) this.#halt(FAULTS.work());
    if (performance.now() > this.#deadlineMs) this.#halt(FAULTS.time(this.#timeLimitMs));
    this.#isTold = this.halted !== undefined;
    return this.#isTold;
  }

  #faultOf({ kind, message, ...place }: GuestFault): Fault {
    if (message && kind !== 'halted') return { kind, message, ...place };
    const limits: Partial<Record<GuestFault['kind'], Fault>> = {
      memory: FAULTS.memory(this.#interpreter.memoryBytes),
      recursion: FAULTS.recursion(),
      output: FAULTS.hugeValue(),
    };
    const limit = this.halted ?? limits[kind] ?? FAULTS.crash();
    return { ...limit, message: inPythonWords(limit.message), ...place };
  }

  /** A refusal goes back as an error that the code may catch. At a limit, Python is asked for its line, and then stopped. */
  #answer(request: string): string {
    const [name, packed, freed] = JSON.parse(request);
    if (name === 'stop') {
      this.halted = this.#faultOf(packed);
      // It unwinds the whole interpreter, so no `except` can catch it.
      throw new Halt(this.halted);
    }
    try {
      if (this.halted) throw new Halt(this.halted);
      const args = unpack(packed, this.#handles) as unknown[];
      for (const handle of freed) this.#handles.drop(handle);
      const value = this.transcript.hears(name) ? this.transcript.hear(name, args) : this.#operate(name, args);
      return JSON.stringify({ value: pack(value, this.#handles) });
    } catch (error) {
      if (error instanceof Refusal) return JSON.stringify({ refusal: inPythonWords(error.message) });
      this.#halt(error instanceof Halt ? error.fault : FAULTS.crash());
      return JSON.stringify({ halted: true });
    }
  }

  #operate(name: string, args: unknown[]): unknown {
    if (!this.#hasLife) throw new Refusal('This exercise has no engine to call, so write that part yourself.');
    this.#library ??= new Library(this.#course());
    return operate(name, args, { engine: this.#engine, library: this.#library });
  }
}
