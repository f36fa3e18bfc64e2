import { islandsOf } from '../../../life/analysis/islands.ts';
import { findCycle } from '../../../life/analysis/periodic.ts';
import { type Pattern, patternOf } from '../../../life/pattern.ts';
import { LIFE_ON_PLANE } from '../../../life/world.ts';

export const GLIDER_PERIOD = 4;

export interface Glider {
  readonly cells: Pattern;
  /** Its shift over one period. */
  readonly dx: number;
  readonly dy: number;
}

/** The gliders on a board that touch nothing else, whether or not they are about to collide. */
export function glidersIn(cells: Pattern): Glider[] {
  return islandsOf(cells).flatMap((island) => {
    const shape = patternOf(island);
    const cycle = shape.length === 5 ? findCycle(shape, LIFE_ON_PLANE, GLIDER_PERIOD) : null;
    return cycle?.dx ? [{ cells: shape, dx: cycle.dx, dy: cycle.dy }] : [];
  });
}
