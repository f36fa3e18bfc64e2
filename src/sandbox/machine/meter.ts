import type { QuickJSHandle } from 'quickjs-emscripten-core';
import { FAULTS, Halt } from '../fault.ts';
import type { Cost } from '../requests.ts';
import { TopLevel } from '../top-level.ts';
import { type Machine, WORK_PER_TICK } from './machine.ts';

/** Counts the work of a piece of code exactly, and if asked watches the memory that it holds. */
export class Meter {
  /** Of the last piece measured. */
  cost: Cost = { work: 0 };
  /**
   * For a harness: `look()` looks at the memory now, and between `pause()` and `resume()` nothing does.
   * `inspect(array)` notes whether an array has had a gap.
   */
  readonly controls: QuickJSHandle;
  readonly #machine: Machine;
  #ours = new Set<string>();
  #topLevel?: TopLevel;
  #mostBytes = Infinity;
  #isOver = false;
  #hadGaps = false;
  #pauses = 0;

  constructor(machine: Machine) {
    this.#machine = machine;
    const { context } = machine;
    this.controls = context.newObject();
    const actions = {
      look: () => this.#look(),
      pause: () => void this.#pauses++,
      resume: () => void this.#pauses--,
      inspect: (array: QuickJSHandle) => {
        this.#hadGaps ||= machine.heap.isSparse(array);
      },
    };
    for (const [name, action] of Object.entries(actions))
      context.setProp(this.controls, name, context.newFunction(name, action));
    machine.onTick = actions.look;
  }

  /** Notes that whatever is made from now until the call is the code's top level. */
  beginTopLevel(): void {
    this.#liveBytes();
    this.#ours = new Set(this.#machine.heap.blocks().map(String));
  }

  measure<Value>(workLimit: number, spareBytes: number | undefined, action: () => Value): Value {
    const machine = this.#machine;
    // Marks have been given by counts that begin at 2.
    machine.heap.countdown = WORK_PER_TICK - 1;
    [this.#isOver, this.#hadGaps] = [false, false];
    if (spareBytes !== undefined) {
      this.#mostBytes = this.#liveBytes() + spareBytes;
      const theirs = machine.heap.blocks().filter((block) => !this.#ours.has(String(block)));
      this.#topLevel = new TopLevel(machine.heap.words, theirs);
    }
    const first = machine.ticks;
    machine.limitWork(workLimit);
    let value: Value;
    try {
      value = action();
      this.#look();
    } finally {
      this.#mostBytes = Infinity;
      const ticks = machine.ticks - first;
      const rest = machine.halted ? 0 : WORK_PER_TICK + 1 - machine.heap.countdown;
      machine.limitWork(Infinity);
      this.cost = { work: ticks * WORK_PER_TICK + rest, isOverSpare: this.#isOver, hadGaps: this.#hadGaps };
    }
    if (this.cost.work > workLimit) throw new Halt(machine.halt(FAULTS.work()));
    return value;
  }

  #look(): void {
    if (this.#isOver || this.#pauses > 0 || this.#mostBytes === Infinity) return;
    const { heap } = this.#machine;
    const most = this.#mostBytes - (this.#topLevel?.changedBytes(heap.words) ?? 0);
    this.#isOver = heap.heldBytes() > most && this.#liveBytes() > most;
  }

  #liveBytes(): number {
    const { heap, context } = this.#machine;
    heap.collectGarbage(context);
    return heap.heldBytes();
  }
}
