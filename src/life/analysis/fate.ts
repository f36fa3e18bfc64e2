import type { Box } from '../cell.ts';
import { boundsOfPacked, type Packed } from '../list/packed.ts';
import type { Cycle } from './cycle.ts';
import { fleetsOf } from './encounters.ts';
import { type Growth, proveGrowth } from './growth.ts';
import type { Pausable } from './pausable.ts';
import type { Run } from './run.ts';
import { lifespanOf, proveSettled } from './settling.ts';
import { jointCycle, shiftBetween, type Track, trackOf } from './track.ts';
import { extrapolate, trendOf } from './trend.ts';

/** A pattern's whole future, proved. */
export type Fate =
  | { readonly kind: 'repeats'; readonly cycle: Cycle }
  | { readonly kind: 'dies'; readonly lifespan: number }
  | { readonly kind: 'settles'; readonly lifespan: number; readonly tracks: readonly Track[] }
  | ({ readonly kind: 'grows' } & Growth);

interface Marker {
  readonly generation: number;
  readonly cells: Packed;
  readonly bounds: Box;
}

/** The generations before which each kind of proof is not tried again. */
interface Waits {
  growth: number;
  /** Of a proof of settling when the population has no trend, which seldom succeeds. */
  blind: number;
}

const FIRST_ATTEMPT = 32;

/**
 * Runs a pattern until its fate is proved or `OutOfBudget` is thrown. Each generation is compared with the first,
 * and with a marker that moves up at every power of two, which catches any cycle (Brent's method). On the plane,
 * where ships escape and nothing need ever repeat, proofs of settling and of growth are tried now and then.
 */
export function* fateOf(run: Run): Pausable<Fate> {
  const start = yield* markerAt(run, 0);
  let marker = start;
  let attempt = { generation: run.world.edges.kind === 'plane' ? FIRST_ATTEMPT : Infinity, spent: 0 };
  const waits = { growth: 0, blind: 0 };
  for (let now = 1; ; now++) {
    const population = yield* run.watch();
    if (population === 0) return { kind: 'dies', lifespan: now };
    const cycle = population === start.cells.length && (yield* cycleSince(run, start, now));
    if (cycle) return { kind: 'repeats', cycle };
    const lateCycle = population === marker.cells.length && (yield* cycleSince(run, marker, now));
    if (lateCycle) return yield* settledInto(run, marker, lateCycle);
    if (now >= 2 * marker.generation) marker = yield* markerAt(run, now);
    if (now < attempt.generation || run.spent < attempt.spent) continue;
    const before = run.spent;
    const fate = yield* attemptProof(run, now, waits);
    if (fate) return fate;
    // Waiting as long as a failed attempt took keeps attempts to half of the budget. An odd wait varies the phase.
    attempt = { generation: now + (Math.max(FIRST_ATTEMPT, now >> 4) | 1), spent: 2 * run.spent - before };
  }
}

function* markerAt(run: Run, generation: number): Pausable<Marker> {
  const cells = yield* run.at(generation);
  return { generation, cells, bounds: boundsOfPacked(cells) as Box };
}

/** On a bounded board the cells must come back in place. Their box is compared first, since it costs less to find. */
function* cycleSince(run: Run, { generation, cells, bounds }: Marker, now: number): Pausable<Cycle | null> {
  const { x, y, width, height } = (yield* run.boundsAt(now)) as Box;
  if (width !== bounds.width || height !== bounds.height) return null;
  if (run.world.edges.kind !== 'plane' && (x !== bounds.x || y !== bounds.y)) return null;
  const shift = shiftBetween(cells, yield* run.at(now));
  return shift && { period: now - generation, dx: shift.x, dy: shift.y };
}

function* settledInto(run: Run, { generation, cells }: Marker, { period, dx, dy }: Cycle): Pausable<Fate> {
  const phases = [cells];
  while (phases.length < period) phases.push(yield* run.step(phases.at(-1) as Packed));
  const tracks = [trackOf(phases, { x: dx, y: dy }, generation)];
  return { kind: 'settles', tracks, lifespan: yield* lifespanOf(run, tracks, generation) };
}

function* attemptProof(run: Run, now: number, waits: Waits): Pausable<Fate | null> {
  const { populations } = run;
  const trend = trendOf(populations);
  if (trend && trend.degree > 0) {
    const isRising = extrapolate(populations, trend, now + trend.period) > (populations[now] as number);
    if (!isRising || now < waits.growth) return null;
    const growth = yield* proveGrowth(run, trend);
    if ('engine' in growth) return { kind: 'grows', ...growth };
    waits.growth = growth.notBefore;
    return null;
  }
  if (!trend) {
    if (now < waits.blind) return null;
    waits.blind = 2 * now;
  }
  const tracks = yield* proveSettled(run, now, trend);
  if (!tracks) return null;
  const lifespan = yield* lifespanOf(run, tracks, now);
  // Objects that were there from the start and travel together are one oscillator or spaceship, of a longer period.
  const cycle = lifespan === 0 && fleetsOf(tracks).length === 1 && jointCycle(tracks);
  return cycle ? { kind: 'repeats', cycle } : { kind: 'settles', tracks, lifespan };
}
