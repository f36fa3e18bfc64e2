import { keyOf, type Packed } from '../list/packed.ts';
import { type Fan, ZONE_COST } from './fan.ts';
import type { Pausable } from './pausable.ts';
import type { Run } from './run.ts';

/** Fewer periods than this leave no room for zones. */
export const LEAST_PERIODS = 4;

/**
 * Whether, for ever after a period from `start`, the zone of each tip is what it was a period before, shifted. A
 * tip's zone is where its share is K or more. K is just under a third of all there is, so the zones overlap and
 * every cell lies well inside one.
 *
 * If that holds through one whole period, it holds in the next generation too. Well inside a zone it does, since a
 * cell's fate depends only on its neighbours. A cell at the edge of zone A is well inside some zone B, so it equals
 * the cell a period back along B. That one is in A, so it equals the cell a period further back along A. The same two
 * steps in the other order show that this equals the cell one period back along A.
 *
 * Not every generation of the first period has to be compared: agreement on a wider zone vouches for as many
 * generations as light needs to cross the extra width.
 */
export function* repeatsForEver(run: Run, fan: Fan, start: number): Pausable<boolean> {
  const { period, slope } = fan;
  const share = (start + period) / period / 3 - slope;
  const stride = Math.min(period, Math.floor(share / 4 / slope));
  const wider = share - stride * slope;
  if (stride < 1 || wider <= 1) return false;

  function* zonesAt(generation: number, least: number): Pausable<Packed[] | null> {
    const cells = yield* run.at(generation);
    yield* run.spend(ZONE_COST * cells.length);
    return fan.zones(cells, generation, least);
  }
  function* repeatsFrom(generation: number): Pausable<boolean> {
    const before = yield* zonesAt(generation, wider - 1);
    const after = before && (yield* zonesAt(generation + period, wider));
    if (!before || !after) return false;
    return fan.tips.every(({ x, y }, tip) => isShifted(before[tip] as Packed, after[tip] as Packed, keyOf(x, y)));
  }

  if (!(yield* repeatsFrom(start))) return false;
  // Fetched in order, so that the stepper goes back only once.
  for (let age = stride; age < period; age += stride) yield* run.at(start + age);
  for (let age = stride; age < period; age += stride) if (!(yield* repeatsFrom(start + age))) return false;
  return true;
}

function isShifted(from: Packed, to: Packed, shift: number): boolean {
  return from.length === to.length && from.every((key, index) => key + shift === to[index]);
}
