import type { QuickJSHandle } from 'quickjs-emscripten-core';
import { FAULTS, Halt } from '../fault.ts';
import type { Cost } from '../requests.ts';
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
  readonly #spin: QuickJSHandle;
  readonly #turns: QuickJSHandle;
  #mostBytes = Infinity;
  #isOver = false;
  #hadGaps = false;
  #pauses = 0;

  constructor(machine: Machine) {
    this.#machine = machine;
    const { context } = machine;
    const parts = machine.evaluate('{ let n; [() => { n = 0; for (;;) n++; }, () => n]; }', 'meter');
    this.#spin = context.getProp(parts, 0);
    this.#turns = context.getProp(parts, 1);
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

  measure<Value>(workLimit: number, spareBytes: number | undefined, action: () => Value): Value {
    const machine = this.#machine;
    this.#finishTick();
    [this.#isOver, this.#hadGaps] = [false, false];
    if (spareBytes !== undefined) this.#mostBytes = this.#liveBytes() + spareBytes;
    const first = machine.ticks;
    machine.limitWork(workLimit);
    let value: Value;
    try {
      value = action();
      this.#look();
    } finally {
      this.#mostBytes = Infinity;
      const ticks = machine.ticks - first;
      const rest = machine.halted ? 0 : WORK_PER_TICK - this.#finishTick();
      this.cost = { work: ticks * WORK_PER_TICK + rest, isOverSpare: this.#isOver, hadGaps: this.#hadGaps };
    }
    if (this.cost.work > workLimit) throw new Halt(machine.halt(FAULTS.work()));
    return value;
  }

  /** QuickJS tells only of whole ticks. So an empty loop uses up what is left of this one, and counts its turns. */
  #finishTick(): number {
    const machine = this.#machine;
    machine.limitWork(0);
    machine.context.callFunction(this.#spin, machine.context.undefined).dispose();
    machine.halted = undefined;
    machine.limitWork(Infinity);
    return machine.call(this.#turns).consume((turns) => machine.context.getNumber(turns));
  }

  #look(): void {
    if (this.#isOver || this.#pauses > 0 || this.#mostBytes === Infinity) return;
    this.#isOver = this.#machine.heap.heldBytes() > this.#mostBytes && this.#liveBytes() > this.#mostBytes;
  }

  #liveBytes(): number {
    const { heap, context } = this.#machine;
    heap.collectGarbage(context);
    return heap.heldBytes();
  }
}
