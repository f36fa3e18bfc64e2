import { formatRleBody } from '../formats/rle.ts';
import { nextGeneration } from '../list/next-generation.ts';
import type { Pattern } from '../pattern.ts';
import { ORIENTATIONS, orient } from '../symmetry.ts';
import { LIFE_ON_PLANE, type World } from '../world.ts';
import { hasSwollen } from './cycle.ts';
import { unwrapped } from './unwrap.ts';

const MAX_PERIOD = 1024;

/** A text that two patterns share just when one is the other shifted, turned or mirrored. */
export function shapeKey(pattern: Pattern): string {
  return ORIENTATIONS.map((orientation) => formatRleBody(orient(pattern, orientation))).sort()[0] as string;
}

/** Whether two patterns are equal up to shift, rotation and reflection. */
export function sameShape(a: Pattern, b: Pattern): boolean {
  return a.length === b.length && shapeKey(a) === shapeKey(b);
}

/**
 * Whether two patterns are equal up to shift, rotation, reflection and phase: each turns into the other.
 * A pattern that never comes back has no other phases, so a pre-block is not a block.
 */
export function sameObject(a: Pattern, b: Pattern, world: World = LIFE_ON_PLANE): boolean {
  return becomes(a, b, world) && becomes(b, a, world);
}

function becomes(from: Pattern, to: Pattern, world: World): boolean {
  const keyOf = (pattern: Pattern): string => shapeKey(unwrapped(pattern, world.edges));
  const [start, target] = [keyOf(from), keyOf(to)];
  let current = from;
  for (let generation = 0; generation < MAX_PERIOD && !hasSwollen(current.length, from.length); generation++) {
    if (current.length === to.length || current.length === from.length) {
      const key = keyOf(current);
      if (key === target) return true;
      if (key === start && generation > 0) return false;
    }
    current = nextGeneration(current, world);
  }
  return false;
}
