import { primeFactorsOf } from '../arithmetic.ts';
import type { Cell } from '../cell.ts';
import { cellOf, keyOf, PACKED_REACH, type Packed } from '../list/packed.ts';
import { type Cycle, commonPeriod, hasSwollen } from './cycle.ts';
import type { Pausable } from './pausable.ts';
import type { Run } from './run.ts';

/** The edges of a box, which need not be whole numbers. */
export interface Extent {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** Something periodic, and where it would be at any generation, past or future, if it were alone. */
export interface Film extends Cycle {
  /** The generation of `phases[0]`. */
  readonly start: number;
  readonly phases: readonly Packed[];
}

/** A film with the path that it sweeps. */
export interface Track extends Film {
  /** Cells per generation. */
  readonly velocity: Cell;
  /** A box that holds every phase when it glides along at `velocity`, as it stands at `start`. */
  readonly extent: Extent;
}

export function trackOf(phases: readonly Packed[], shift: Cell, start: number): Track {
  const period = phases.length;
  const velocity = { x: shift.x / period, y: shift.y / period };
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const [age, phase] of phases.entries()) {
    for (const key of phase) {
      const { x, y } = cellOf(key);
      left = Math.min(left, x - velocity.x * age);
      right = Math.max(right, x - velocity.x * age);
      top = Math.min(top, y - velocity.y * age);
      bottom = Math.max(bottom, y - velocity.y * age);
    }
  }
  return { period, dx: shift.x, dy: shift.y, start, phases, velocity, extent: { left, right, top, bottom } };
}

/** Runs some cells alone until they come back, or gives null. */
export function* follow(run: Run, cells: Packed, start: number, maxPeriod: number): Pausable<Track | null> {
  const phases = [cells];
  for (let current = yield* run.step(cells); current.length > 0; current = yield* run.step(current)) {
    const shift = shiftBetween(cells, current);
    if (shift) return trackOf(phases, shift, start);
    if (phases.length >= maxPeriod || hasSwollen(current.length, cells.length)) break;
    phases.push(current);
  }
  return null;
}

/** The shift that turns one pattern into another, if there is one. */
export function shiftBetween(from: Packed, to: Packed): Cell | null {
  if (from.length !== to.length || from.length === 0) return null;
  const shift = (to[0] as number) - (from[0] as number);
  return from.every((key, index) => key + shift === to[index]) ? cellOf(shift) : null;
}

export function phaseAt({ phases, start, period }: Film, generation: number): Packed {
  return phases[(((generation - start) % period) + period) % period] as Packed;
}

/** The key to add to `phaseAt` for the distance travelled. */
export function shiftAt({ dx, dy, start, period }: Film, generation: number): number {
  return keyOf(dx, dy) * Math.floor((generation - start) / period);
}

/** The cells of some tracks at a generation, laid over one another. */
export function cellsAt(tracks: readonly Film[], generation: number): Packed {
  const cells = new Float64Array(tracks.reduce((sum, track) => sum + phaseAt(track, generation).length, 0));
  let count = 0;
  for (const track of tracks) {
    const shift = shiftAt(track, generation);
    for (const key of phaseAt(track, generation)) cells[count++] = key + shift;
  }
  return cells.sort();
}

/** The least cycle of tracks that share a velocity. Null if its period is too long to be held exactly. */
export function jointCycle(tracks: readonly Film[]): Cycle | null {
  const { period: first, dx, dy } = tracks[0] as Film;
  const cycleOf = (period: number): Cycle => ({ period, dx: (dx * period) / first, dy: (dy * period) / first });
  let period = commonPeriod(tracks.map((track) => track.period));
  if (period > (dx || dy ? PACKED_REACH : Number.MAX_SAFE_INTEGER)) return null;
  // Objects that take each other's places bring the whole back sooner than any of them.
  for (const factor of primeFactorsOf(period)) {
    if (shiftBetween(cellsAt(tracks, 0), cellsAt(tracks, period / factor))) period /= factor;
  }
  return cycleOf(period);
}
