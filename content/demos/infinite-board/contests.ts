import { type Box, boundsOf, generationsOf, grow, LIFE_ON_PLANE, type Pattern, step } from 'gliderbook/kit';
import { areaOf, cellsNear, grownFor } from './costs.ts';

export const GENERATIONS = 200;
export const SAMPLED_EVERY = 10;

/** The cells that a growing array and a set judge, at every tenth generation of one pattern. */
export interface Contest {
  readonly name: string;
  readonly array: number[];
  readonly set: number[];
}

export function contestOf(name: string, start: Pattern): Contest {
  const contest: Contest = { name, array: [], set: [] };
  let array = grow(boundsOf(start) as Box, 1);
  for (const [generation, cells] of generationsOf(start, GENERATIONS + 1, LIFE_ON_PLANE, step).entries()) {
    array = grownFor(array, cells);
    if (generation % SAMPLED_EVERY > 0) continue;
    contest.array.push(areaOf(array));
    contest.set.push(cellsNear(cells).length);
  }
  return contest;
}
