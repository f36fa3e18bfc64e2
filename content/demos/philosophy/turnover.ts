import { generationsOf, intersection, type Pattern, without } from 'gliderbook/kit';

/** The live cells of some generation, sorted by what they have to do with generation 0. */
export interface Turnover {
  /** Live in every generation so far. */
  readonly unbroken: Pattern;
  /** Live at the start and live now, but dead at some time between. */
  readonly relit: Pattern;
  /** Dead at the start. */
  readonly fresh: Pattern;
}

export function turnoverAt(start: Pattern, generation: number): Turnover {
  const run = generationsOf(start, generation + 1);
  const now = run.at(-1) ?? start;
  const unbroken = run.reduce(intersection);
  return { unbroken, relit: without(intersection(now, start), unbroken), fresh: without(now, start) };
}
