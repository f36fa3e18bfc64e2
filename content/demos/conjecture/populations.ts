import { generationsOf, LIFE_ON_PLANE, type Pattern, step } from 'gliderbook/kit';

/** The population of each generation from 0 to `last`. For the build: it is too slow for a page. */
export function populationsOf(pattern: Pattern, last: number): number[] {
  return generationsOf(pattern, last + 1, LIFE_ON_PLANE, step).map((cells) => cells.length);
}
