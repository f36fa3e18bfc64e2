import { findCycle, generationsOf, LIFE_ON_PLANE, type Pattern, samePattern } from 'gliderbook/kit';
import { forecast, type KnownObject } from './object-theory.ts';

const LONGEST_PERIOD = 30;

/** Runs an object alone until it repeats. */
export function learnObject(cells: Pattern): KnownObject {
  const cycle = findCycle(cells, LIFE_ON_PLANE, LONGEST_PERIOD);
  if (!cycle) throw new Error(`The object theory needs objects that repeat within ${LONGEST_PERIOD} generations.`);
  return { phases: generationsOf(cells, cycle.period), dx: cycle.dx, dy: cycle.dy };
}

/** The first generation, up to `last`, at which the forecast is not what the rule gives. Null if there is none. */
export function firstMistake(objects: readonly KnownObject[], last: number): number | null {
  const run = generationsOf(forecast(objects, 0), last + 1);
  const generation = run.findIndex((cells, index) => !samePattern(cells, forecast(objects, index)));
  return generation < 0 ? null : generation;
}
