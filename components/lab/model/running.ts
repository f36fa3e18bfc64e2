import { Refusal } from '../../../src/life/errors.ts';
import { formatNumber } from '../../../src/words/numbers.ts';
import { keepTime } from '../../simulator/model/clock.ts';
import { recordUndo } from './changing.ts';
import type { Lab } from './lab.ts';

/** In steps a second. The last stands for one step in every frame. */
export const SPEEDS = [1, 2, 4, 8, 15, 30, 60];
export const FULL_SPEED = 60;

const SLICE_MS = 25;
const PROGRESS_INTERVAL_MS = 200;
const CHECKPOINT_INTERVAL_MS = 5000;
/** A checkpoint of a big pattern takes a while, so they are spaced to take no more than this share of a run. */
const CHECKPOINT_SHARE = 0.01;

const stepOf = (lab: Lab): bigint => 1n << BigInt(lab.state.stepPower);

export function play(lab: Lab): Promise<void> {
  if (lab.state.playing) return Promise.resolve();
  const job = async (signal: AbortSignal): Promise<void> => {
    const run = await beginPlayback(lab, signal);
    const speed = (): number => (lab.state.stepsPerSecond >= FULL_SPEED ? 1000 : lab.state.stepsPerSecond);
    // Steps that fall due in a slow frame are dropped, or the next frame would be slower still.
    const advance = async (): Promise<void> => {
      await run.to(run.generation + stepOf(lab));
      await lab.look();
      if (lab.state.sight?.population === 0n && !signal.aborted) lab.pause();
    };
    // A hidden tab has no frames, and what stops play must not wait for one.
    const frame = (): Promise<number> =>
      new Promise((resolve) => {
        const wake = (): void => resolve(0);
        if (signal.aborted) wake();
        signal.addEventListener('abort', wake);
        void lab.equipment.clock().then((timeMs) => {
          signal.removeEventListener('abort', wake);
          resolve(timeMs);
        });
      });
    await keepTime(frame, speed, advance, signal);
  };
  const playing = lab.perform(null, job, { yields: true });
  lab.set({ playing: true });
  return playing;
}

export function step(lab: Lab, steps = 1n): Promise<void> {
  const generations = steps * stepOf(lab);
  return lab.perform('Stepping', async (signal) => {
    const run = await beginPlayback(lab, signal);
    let target = run.generation + generations;
    if (target < lab.timeline.start.generation) target = lab.timeline.start.generation;
    await run.to(target);
  });
}

export function goTo(lab: Lab, generation: bigint): Promise<void> {
  const job = async (signal: AbortSignal): Promise<void> => {
    const earliest = lab.timeline.start.generation;
    if (generation < earliest) {
      throw new Refusal(`This pattern starts at generation ${formatNumber(earliest)}, and Life runs forwards only.`);
    }
    await (await beginPlayback(lab, signal)).to(generation);
  };
  return lab.perform(`Going to generation ${formatNumber(generation)}`, job, { yields: true });
}

export function reset(lab: Lab): Promise<void> {
  return goTo(lab, lab.timeline.start.generation);
}

/** Runs again from the start in even steps, for a plot that a leap has left with gaps, and comes back. */
export function fillInPlot(lab: Lab): Promise<void> {
  const job = async (signal: AbortSignal): Promise<void> => {
    const { timeline, equipment } = lab;
    const [now, first, last] = [await lab.settle(), timeline.start.generation, timeline.furthest];
    const stride = timeline.stride;
    await lab.load(signal, timeline.start);
    // The board goes on showing the present, which is put back whatever happens.
    lab.generation = null;
    for (let [at, target] = [first, first]; target <= last; target += stride) {
      while (at < target) {
        signal.throwIfAborted();
        at = await equipment.engine((remote) => remote.run(target, SLICE_MS));
      }
      timeline.sample(at, await equipment.engine((remote) => remote.population()));
      lab.report(signal, `generation ${formatNumber(at)}`, Number(at - first) / Number(last - first || 1n));
    }
    await lab.load(signal, now);
  };
  return lab.perform('Plotting', job, { yields: true });
}

async function beginPlayback(lab: Lab, signal: AbortSignal): Promise<Playback> {
  if (lab.generation === null) await lab.load(signal, lab.state.work.now);
  if (!lab.runIsRecorded) recordUndo(lab);
  lab.runIsRecorded = true;
  return new Playback(lab, signal);
}

class Playback {
  readonly #lab: Lab;
  readonly #signal: AbortSignal;
  #checkpointDueMs = performance.now() + CHECKPOINT_INTERVAL_MS;

  constructor(lab: Lab, signal: AbortSignal) {
    this.#lab = lab;
    this.#signal = signal;
  }

  get generation(): bigint {
    return this.#lab.generation ?? this.#lab.state.work.now.generation;
  }

  async to(target: bigint): Promise<void> {
    const [lab, signal] = [this.#lab, this.#signal];
    const nearest = lab.timeline.before(target);
    if (target < this.generation) await lab.load(signal, nearest);
    const from = this.generation;
    for (let reportDueMs = performance.now() + PROGRESS_INTERVAL_MS; this.generation < target; ) {
      signal.throwIfAborted();
      lab.generation = await lab.equipment.engine((remote) => remote.run(target, SLICE_MS));
      if (performance.now() > this.#checkpointDueMs) await this.#checkpoint();
      if (performance.now() < reportDueMs) continue;
      const done = Number(this.generation - from) / Number(target - from);
      lab.report(signal, `at ${formatNumber(this.generation)}`, done);
      await lab.look();
      reportDueMs = performance.now() + PROGRESS_INTERVAL_MS;
    }
  }

  async #checkpoint(): Promise<void> {
    const beganMs = performance.now();
    await this.#lab.settle();
    const nowMs = performance.now();
    this.#checkpointDueMs = nowMs + Math.max(CHECKPOINT_INTERVAL_MS, (nowMs - beganMs) / CHECKPOINT_SHARE);
  }
}
