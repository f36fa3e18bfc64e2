import type { Stop, Traced } from 'gliderbook/kit';

/** The moment just after a stop has run. */
export interface Step<Variables = object> extends Stop {
  /** A copy of each variable in scope. Those that are not yet, or no longer, in scope are missing. */
  readonly variables: Variables;
  /** Of a test or a loop: whether its condition held. */
  readonly held?: boolean;
  /** How many outermost loops had finished before this step. */
  readonly pass: number;
}

/** Calls an algorithm once, and returns all that it did. The arguments are left as they were. */
export function record<Variables>(traced: Traced, ...given: unknown[]): Step<Variables>[] {
  const steps: Step<Variables>[] = [];
  let pass = 0;
  const run = traced.watchedBy((stop, inScope, value) => {
    const data = Object.entries(inScope).filter(([, each]) => typeof each !== 'function');
    const held = stop.kind === 'test' || stop.kind === 'loop' ? Boolean(value) : undefined;
    steps.push({ ...stop, variables: structuredClone(Object.fromEntries(data)) as Variables, held, pass });
    if (stop.kind === 'loop' && stop.depth === 0 && !held) pass++;
    return value;
  });
  run(...given.map((each) => (typeof each === 'function' ? each : structuredClone(each))));
  return steps;
}

/** A longer move than one step. */
export interface Stride {
  /** The name of its button. */
  readonly name: string;
  readonly endsAt: (step: Step, following: Step) => boolean;
}

/** To the last step of a turn of a loop, when the turn's work is there to see. `depth` is 0 for an outermost loop. */
export function turnOfLoop(name: string, depth: number): Stride {
  return { name, endsAt: (step, { kind, depth: next }) => step.depth > depth && kind === 'loop' && next === depth };
}

export const NEXT_PASS: Stride = {
  name: 'Next pass',
  endsAt: ({ kind, depth, held }) => kind === 'loop' && depth === 0 && !held,
};

/** Where a stride from a step lands: at the last step, if nowhere sooner. */
export function strideFrom(steps: readonly Step[], from: number, { endsAt }: Stride): number {
  const last = steps.length - 1;
  return steps.findIndex((step, at) => at === last || (at > from && endsAt(step, steps[at + 1] as Step)));
}
