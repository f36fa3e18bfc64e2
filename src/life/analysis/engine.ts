import { joinPacked, type Packed, packedWithout } from '../list/packed.ts';
import { CLUSTER_COST, clustersOf, startingIn } from './clusters.ts';
import type { Cycle } from './cycle.ts';
import { type Fan, ZONE_COST } from './fan.ts';
import { cycleOfTip } from './mechanism.ts';
import type { Pausable } from './pausable.ts';
import type { Run } from './run.ts';

/** A tip that was cut loose, as it stands a period later, and the cells that it gained. */
interface Maker {
  readonly tip: number;
  readonly grown: Packed;
  readonly gain: number;
}

/** Places to try cutting a stream, within one of its repeats. A ship with loose parts may lie across some. */
const CUTS = [0, 4, 2, 6, 1, 5, 3, 7].map((eighths) => eighths / 8);

/** What a cut keeps whole: clusters, then single islands for a close-packed trail, then looser groups. */
const GROUPINGS = [
  { grain: 1, reach: 2 },
  { grain: 1, reach: 1 },
  { grain: 4, reach: 2 },
];

/**
 * Finds the one engine of a gun or puffer, and gives its cycle. Null if the growth has no single source.
 *
 * Take a Gosper gun that has run for a long time. It is a line of gliders with the gun at one end, and it gains two
 * gliders in 60 generations. Cut the line in the middle, and run each half alone for those 60. The half with the gun
 * runs just as it would have, and gains both gliders. The other half gains nothing. So the gun is the only engine.
 *
 * In general, the ends are the pattern's tips, and `fan` has a zone round each, which is known to repeat from
 * generation `start` on (see docs/analysis.md). Each tip is cut loose with its half of every stream, and run alone
 * for a period. It is the engine if it makes only cells that the whole pattern makes, and gains as many as the whole
 * pattern gains, while no other tip keeps gaining.
 *
 * A cut through a ship would break it. So cuts go round whole groups of cells, and several places and ways of
 * grouping are tried.
 */
export function* soleEngineOf(run: Run, fan: Fan, start: number): Pausable<Cycle | null> {
  const [cells, later] = [yield* run.at(start), yield* run.at(start + fan.period)];
  const half = start / fan.period / 2;
  const widest = fan.zones(cells, start, (2 * half) / 3);
  if (!widest) return null;
  for (const { grain, reach } of GROUPINGS) {
    yield* run.spend(CLUSTER_COST * cells.length);
    const clusters = clustersOf(cells, grain, reach);
    for (const cut of CUTS) {
      yield* run.spend(2 * ZONE_COST * cells.length);
      const makers: Maker[] = [];
      for (const [tip, zone] of (fan.zones(cells, start, half - cut / 2) ?? []).entries()) {
        const loose = joinPacked(startingIn(clusters, zone));
        // A wick cannot be cut, and brings its far end along.
        if (packedWithout(loose, widest[tip] as Packed).length > 0) continue;
        const grown = yield* run.alone(loose, fan.period);
        const gain = grown.length - loose.length;
        if (gain > 0 && packedWithout(grown, later).length === 0) makers.push({ tip, grown, gain });
      }
      const engine = makers.find(({ gain }) => gain === later.length - cells.length);
      if (!engine) continue;
      // Where trails are eaten, what several engines leave may happen to equal what one of them makes.
      for (const rival of makers) if (rival !== engine && (yield* gainsAgain(run, rival, fan.period))) return null;
      return yield* cycleOfTip(run, fan, start, engine.tip);
    }
  }
  return null;
}

/** An engine does. A ship that lost a spark to the cut grows it back only once. */
function* gainsAgain(run: Run, { grown, gain }: Maker, period: number): Pausable<boolean> {
  return (yield* run.alone(grown, period)).length === grown.length + gain;
}
