import type { Packed } from '../list/packed.ts';
import { CLUSTER_COST, clustersOf } from './clusters.ts';
import { commonPeriod } from './cycle.ts';
import { costOfMeetings, neighbourhoodsOf, neverMeet } from './encounters.ts';
import { Forecast } from './forecast.ts';
import type { Pausable } from './pausable.ts';
import type { Run } from './run.ts';
import { territoriesOf } from './territories.ts';
import { cellsAt, follow, type Track } from './track.ts';
import { isSteady, type Trend } from './trend.ts';

/** The longest period looked for when the population gives no hint of one. */
export const SHORT_PERIOD = 32;

/** Coarser grains hold together objects with wide gaps, such as a gun, its gliders and the eater that stops them. */
const GRAINS = [1, 4, 16, 64, 256];

/**
 * Tracks that the pattern equals from generation `now` for ever, or null if that cannot be shown yet.
 * Each cluster must repeat alone, no two of different velocities may ever meet, and those that travel side by
 * side must be seen to leave each other alone through a common period.
 */
export function* proveSettled(run: Run, now: number, trend: Trend | null): Pausable<Track[] | null> {
  const cells = yield* run.at(now);
  // By turning or mirroring, an object can go through its populations four times in one period.
  const maxPeriod = Math.max(SHORT_PERIOD, 4 * (trend?.period ?? 1));
  for (const grain of trend ? GRAINS : [1]) {
    yield* run.spend(CLUSTER_COST * cells.length);
    const tracks = yield* settledAs(run, clustersOf(cells, grain), now, maxPeriod);
    if (tracks) return tracks;
  }
  // Oscillators of many periods keep the population steady, and take too long together to show a trend.
  const longest = now >> 3;
  if (trend || longest < SHORT_PERIOD || !isSteady(run.populations)) return null;
  return yield* settledAs(run, yield* territoriesOf(run, cells, longest), now, longest);
}

/**
 * The first generation from which the pattern equals tracks that it is known to equal from `now` on. The populations
 * say where to start looking. Two objects may still brush past each other later, so the cells are followed until
 * their paths have parted.
 */
export function* lifespanOf(run: Run, tracks: readonly Track[], now: number): Pausable<number> {
  const forecast = new Forecast(tracks);
  let lifespan = now;
  while (lifespan > 0 && run.populations[lifespan - 1] === forecast.populationAt(lifespan - 1)) lifespan--;
  let cells = yield* run.at(lifespan);
  for (let generation = lifespan; generation < now; generation++) {
    const age = generation - lifespan;
    if (!forecast.matches(cells, generation)) lifespan = generation + 1;
    else if ((age & (age - 1)) === 0) {
      yield* run.spend(costOfMeetings(tracks));
      if (neverMeet(tracks, generation)) break;
    }
    cells = yield* run.step(cells);
  }
  return lifespan;
}

function* settledAs(run: Run, clusters: readonly Packed[], now: number, maxPeriod: number): Pausable<Track[] | null> {
  const tracks: Track[] = [];
  for (const cluster of clusters) {
    const track = yield* follow(run, cluster, now, maxPeriod);
    if (!track) return null;
    tracks.push(track);
  }
  yield* run.spend(costOfMeetings(tracks));
  if (!neverMeet(tracks, now)) return null;
  for (const neighbours of neighbourhoodsOf(tracks)) if (!(yield* leaveAlone(run, neighbours, now))) return null;
  return tracks;
}

function* leaveAlone(run: Run, tracks: readonly Track[], now: number): Pausable<boolean> {
  const forecast = new Forecast(tracks);
  const period = commonPeriod(tracks.map((track) => track.period));
  let cells = cellsAt(tracks, now);
  for (let age = 1; age <= period; age++) {
    cells = yield* run.step(cells);
    if (!forecast.matches(cells, now + age)) return false;
  }
  return true;
}
