import type { Box } from '../cell.ts';
import { boundsOfPacked, cellOf, keyOf, type Packed, pack, packedWithout } from '../list/packed.ts';
import { boundsOf, type Pattern } from '../pattern.ts';
import { ORIENTATIONS, orient } from '../symmetry.ts';
import type { Pausable } from './pausable.ts';
import type { Run } from './run.ts';

/** A pattern that has been fuller and longer than another for this many periods on end has passed it for good. */
const PERIODS_TO_OUTGROW = 2;

/** Long enough for the lack of a part to show, such as an eater that stops a second stream. */
const PERIODS_TO_AGREE = 8;

/** What finding the outposts costs for each cell, in cell-generations. */
const OUTPOST_COST = 1;

/**
 * Whether some cells, any way round, are all found in one generation of a run, and are still among its cells after
 * both have gone on for several periods. Two guns or puffers of that period then have the same engine, and the cells
 * hold nothing else but some of what it has made.
 */
export function* isStageOf(run: Run, cells: Pattern, period: number): Pausable<boolean> {
  yield* run.spend(ORIENTATIONS.length * cells.length * run.rates.reading);
  const ways = ORIENTATIONS.map((orientation) => pack(orient(cells, orientation))).map((keys) => ({
    keys,
    bounds: boundsOfPacked(keys) as Box,
    outposts: outpostsOf(keys),
  }));
  const trial = PERIODS_TO_AGREE * period;
  const length = lengthOf(boundsOf(cells) as Box);
  for (let now = 0, tooBigFor = 0; tooBigFor < PERIODS_TO_OUTGROW * period; now++) {
    const population = now === 0 ? (run.populations[0] as number) : yield* run.watch();
    const room = population >= cells.length && (yield* run.boundsAt(now));
    tooBigFor = room && population > cells.length && lengthOf(room) > length ? tooBigFor + 1 : 0;
    const fitting = ways.filter(({ bounds }) => room && bounds.width <= room.width && bounds.height <= room.height);
    if (fitting.length === 0) continue;
    const whole = yield* run.at(now);
    yield* run.spend(OUTPOST_COST * whole.length);
    const theirs = outpostsOf(whole);
    for (const { keys, outposts } of fitting) {
      for (const shift of new Set(outposts.map((key, side) => (theirs[side] as number) - key))) {
        if (!liesWithin(keys, shift, whole)) continue;
        const placed = keys.map((key) => key + shift);
        if (packedWithout(yield* run.alone(placed, trial), yield* run.at(now + trial)).length === 0) return true;
      }
    }
  }
  return false;
}

function lengthOf({ width, height }: Box): number {
  return Math.max(width, height);
}

/** The end cells of the outermost rows and columns. Some belong to the engine, so they show how to line two up. */
function outpostsOf(cells: Packed): number[] {
  const { x: left, y: top, width, height } = boundsOfPacked(cells) as Box;
  const sides = [
    cells.filter((key) => key < keyOf(left, top + 1)),
    cells.filter((key) => key >= keyOf(left, top + height - 1)),
    cells.filter((key) => cellOf(key).x === left),
    cells.filter((key) => cellOf(key).x === left + width - 1),
  ];
  return sides.flatMap((side) => [side[0], side.at(-1)] as number[]);
}

function liesWithin(part: Packed, shift: number, whole: Packed): boolean {
  let index = 0;
  return part.every((key) => {
    while (index < whole.length && (whole[index] as number) < key + shift) index++;
    return whole[index] === key + shift;
  });
}
