import type { Cell } from '../cell.ts';
import { nextGeneration } from '../list/next-generation.ts';
import { type Pattern, patternOf, samePattern, translate } from '../pattern.ts';
import { PLANE, type World, wrap } from '../world.ts';
import { type Cycle, hasSwollen } from './cycle.ts';
import { splitObjects } from './split.ts';
import { unwrappings } from './unwrap.ts';

/**
 * When the pattern itself first comes back, or null if it does not within `maxPeriod` generations or is empty.
 * On a bounded board it must come back in place, except that a spaceship on a torus is still a spaceship.
 */
export function findCycle(pattern: Pattern, world: World, maxPeriod: number): Cycle | null {
  const ship = shipOnTorus(pattern, world, maxPeriod);
  if (ship) return ship;
  let current = pattern;
  for (let period = 1; period <= maxPeriod && current.length > 0; period++) {
    current = nextGeneration(current, world);
    const shift = shiftBetween(pattern, current);
    if (shift && (world.edges.kind === 'plane' || !(shift.x || shift.y))) return { period, dx: shift.x, dy: shift.y };
  }
  return null;
}

/** The cycle of a pattern that is a spaceship on the plane and runs just the same on this torus. */
export function shipOnTorus(pattern: Pattern, world: World, maxPeriod: number): Cycle | null {
  if (world.edges.kind !== 'wrap') return null;
  for (const start of unwrappings(pattern, world.edges)) {
    const cycle = shipUnwrappedAs(start, pattern, world, maxPeriod);
    if (cycle) return cycle;
  }
  return null;
}

function shipUnwrappedAs(start: Pattern, pattern: Pattern, world: World, maxPeriod: number): Cycle | null {
  let [onTorus, onPlane] = [pattern, start];
  for (let period = 1; period <= maxPeriod && onTorus.length > 0; period++) {
    if (hasSwollen(onTorus.length, pattern.length)) return null;
    onTorus = nextGeneration(onTorus, world);
    onPlane = nextGeneration(onPlane, { rule: world.rule, edges: PLANE });
    if (!samePattern(onTorus, patternOf(onPlane.map((cell) => wrap(cell, world.edges))))) return null;
    const shift = shiftBetween(start, onPlane);
    if (shift) return shift.x || shift.y ? { period, dx: shift.x, dy: shift.y } : null;
  }
  return null;
}

/**
 * Whether a pattern that repeats after `period` cannot be split into parts that evolve the same alone.
 * The pulsar and the aircraft carrier pass; two blocks side by side do not.
 */
export function isOneObject(pattern: Pattern, period: number, world: World): boolean {
  const cycle = findCycle(pattern, world, period);
  return cycle !== null && splitObjects(pattern, cycle, world).length === 1;
}

function shiftBetween(from: Pattern, to: Pattern): Cell | null {
  const [first, moved] = [from[0], to[0]];
  if (!first || !moved || from.length !== to.length) return null;
  const shift = { x: moved.x - first.x, y: moved.y - first.y };
  return samePattern(translate(from, shift.x, shift.y), to) ? shift : null;
}
