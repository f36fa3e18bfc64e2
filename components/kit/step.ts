import { nextGeneration } from '../../src/life/list/next-generation.ts';
import type { Pattern } from '../../src/life/pattern.ts';
import { LIFE_ON_PLANE, type World } from '../../src/life/world.ts';

/** The next generation. */
export function step(pattern: Pattern, world: World = LIFE_ON_PLANE): Pattern {
  return nextGeneration(pattern, world);
}
