import { joinPacked, keyOf, type Packed, packedWithout, unpack } from '../list/packed.ts';
import type { Pattern } from '../pattern.ts';
import type { Analysis } from './analysis.ts';
import { clustersOf } from './clusters.ts';
import { type Cycle, sameVelocity } from './cycle.ts';
import type { Pausable } from './pausable.ts';
import type { Run } from './run.ts';
import { SHORT_PERIOD } from './settling.ts';
import { cellsAt, follow } from './track.ts';

/** What a pattern is known by when it is looked for in another. */
export type Likeness =
  | { readonly phases: readonly Pattern[]; readonly repeats: boolean }
  /** One phase of a gun or puffer, as it stands after `age` generations. */
  | { readonly engine: Pattern; readonly period: number; readonly age: number };

/** In all the phases together: about the whole life of the R-pentomino. */
const MOST_CELLS = 200_000;

/** In its last generations, a pattern that has dwindled is a spark or two that any other might have. */
const LAST_GENERATIONS = 10;

/** The run must be on the plane, and start where the analysis did. */
export function* likenessOf(run: Run, { fate, populations }: Analysis): Pausable<Likeness> {
  const start = yield* run.at(0);
  if (fate?.kind === 'grows' && fate.engine) {
    const age = populations.length;
    // Many different seeds grow into one engine, so a seed is known by its own generations, like a methuselah.
    const isSeed = (yield* recurring(run, start, 0, fate.engine, 2)).length < start.length / 2;
    if (!isSeed) return { engine: yield* engineOf(run, fate.engine, age), period: fate.engine.period, age };
  }
  const lifespan = fate && 'lifespan' in fate ? fate.lifespan : Infinity;
  // Objects that only fly apart have no life to go through, but each has its phases.
  const count = fate?.kind === 'repeats' ? fate.cycle.period : lifespan || SHORT_PERIOD;
  const ships = fate?.kind === 'settles' && lifespan > 0 ? fate.tracks.filter(({ dx, dy }) => dx || dy) : [];
  const phases = [unpack(start)];
  for (let age = 1, cells = start, total = 0; age < count && total < MOST_CELLS; age++, total += cells.length) {
    cells = yield* run.step(cells);
    const sentOut = ships.map((ship) => cellsAt([ship], age)).filter((ship) => !packedWithout(ship, cells).length);
    const kept = packedWithout(cells, joinPacked(sentOut));
    const isSpark = lifespan - age <= LAST_GENERATIONS && kept.length < start.length;
    if (kept.length > 0 && !isSpark) phases.push(unpack(kept));
  }
  return { phases, repeats: fate?.kind === 'repeats' };
}

/**
 * The cells that come back in every period, less the ships that are on their way out. A puffer keeps its trail, which
 * is what tells it from a rake or a spaceship that is built on the same engine.
 */
function* engineOf(run: Run, cycle: Cycle, age: number): Pausable<Pattern> {
  let cells = yield* run.at(age);
  // The last of these leaves the debris of the start behind.
  for (const periods of [1, 2, 2 + Math.ceil(age / cycle.period)])
    cells = yield* recurring(run, cells, age, cycle, periods);
  const kept: Packed[] = [];
  for (const cluster of clustersOf(cells, 1)) {
    const track = yield* follow(run, cluster, age, SHORT_PERIOD);
    if (!track || !(track.dx || track.dy) || sameVelocity(track, cycle)) kept.push(cluster);
  }
  return unpack(joinPacked(kept));
}

/** Those of a generation's cells that are alive again, in step with an engine, some periods later. */
function* recurring(run: Run, cells: Packed, generation: number, cycle: Cycle, periods: number): Pausable<Packed> {
  const later = yield* run.at(generation + periods * cycle.period);
  const movedBack = later.map((key) => key - periods * keyOf(cycle.dx, cycle.dy));
  return packedWithout(cells, packedWithout(cells, movedBack));
}
