import { seededRandom } from '../life/soup.ts';
import { ORIENTATIONS } from '../life/symmetry.ts';
import type { Exercise } from './exercise-schema.ts';
import type { Variant } from './kinds/index.ts';
import { seedFor } from './seed.ts';
import type { Task } from './task.ts';
import { layOut } from './variant.ts';

/** The versions of an exercise in turn, from round 0, so that asking for another always gives another. */
export function practiceTask({ id, variants, turn }: Exercise, round: number): Task {
  const orientation = (turn && ORIENTATIONS[round % ORIENTATIONS.length]) || 'none';
  return layOut(
    variants[round % variants.length] as Variant,
    orientation,
    seededRandom(seedFor('', id, String(round))),
  );
}
