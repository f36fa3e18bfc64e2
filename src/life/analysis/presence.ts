import type { Box, Cell } from '../cell.ts';
import { joinPacked, keyOf, type Packed, packedWithout, unpack } from '../list/packed.ts';
import { boundsOf, type Pattern } from '../pattern.ts';
import { MOVES } from '../symmetry.ts';
import { type Edges, neighboursOf, wrap } from '../world.ts';
import type { Analysis } from './analysis.ts';
import type { Likeness } from './likeness.ts';
import type { Pausable } from './pausable.ts';
import type { Run } from './run.ts';

/** A methuselah soon reaches whatever is beside it, so it counts as separate if it is left alone for this long. */
const HEAD_START = 4;

/** An engine that takes longer than this to start is not looked for. */
const LATEST_START = 2000;

/** What trying a shape on one cell, all eight ways round, costs in cell-generations. */
const TRYING_COST = 2;

/**
 * The cells of a run's start that are some other pattern, in any phase, place and orientation, or null if none are.
 * They must run as they would alone, and so must the rest: the blocks of a gun are not separate blocks. The engine of a
 * gun or puffer counts whenever it keeps going, whatever becomes of its output, and then all the cells are given.
 */
export function* presenceOf(likeness: Likeness, run: Run, { fate, populations }: Analysis): Pausable<Packed | null> {
  const start = yield* run.at(0);
  const watched = populations.length;
  if ('engine' in likeness) {
    if (yield* runsEngine(likeness, run, start, 2)) return start;
    if (fate?.kind === 'repeats' || fate?.kind === 'dies') return null;
    const later = yield* run.alone(start, Math.min(watched, LATEST_START) + likeness.age);
    return (yield* runsEngine(likeness, run, later, 1)) ? start : null;
  }

  const isForGood = likeness.repeats || fate?.kind === 'repeats' || fate?.kind === 'grows';
  const trial = isForGood ? Math.max(HEAD_START, watched) : HEAD_START;
  const { edges } = run.world;
  const [live, room] = [new Set(start), lengthOf(unpack(start))];
  const tried = new Set<string>();
  for (const phase of likeness.phases) {
    if (phase.length > start.length || (edges.kind !== 'wrap' && lengthOf(phase) > room)) continue;
    yield* run.spend(TRYING_COST * start.length);
    for (const part of placings(phase, start, edges)) {
      const key = part.join();
      if (tried.has(key) || touchesOthers(part, live, edges)) continue;
      tried.add(key);
      if (yield* runsApart(run, part, start, trial)) return part;
    }
  }
  return null;
}

/** Whether, within some periods, the engine is among the cells, and is there again after each of the next two. */
function* runsEngine(
  { engine, period }: { engine: Pattern; period: number },
  run: Run,
  from: Packed,
  periods: number,
): Pausable<boolean> {
  const holds = (cells: Packed): boolean => !placings(engine, cells, run.world.edges).next().done;
  let cells = from;
  for (let age = 0; age < periods * period; age++, cells = yield* run.step(cells)) {
    if (cells.length < engine.length) continue;
    yield* run.spend(TRYING_COST * cells.length);
    if (holds(cells) && holds(yield* run.alone(cells, period)) && holds(yield* run.alone(cells, 2 * period)))
      return true;
  }
  return false;
}

/** Each way to lay a shape wholly on live cells, across the edge of a torus too. */
function* placings(shape: Pattern, cells: Packed, edges: Edges): Generator<Packed> {
  const [live, anchors] = [new Set(cells), unpack(cells)];
  const [first] = shape as [Cell];
  for (const move of Object.values(MOVES)) {
    const offsets = shape.map(({ x, y }) => move({ x: x - first.x, y: y - first.y }));
    for (const anchor of anchors) {
      const keyAt = (offset: Cell): number => {
        const { x, y } = wrap({ x: anchor.x + offset.x, y: anchor.y + offset.y }, edges);
        return keyOf(x, y);
      };
      if (!offsets.every((offset) => live.has(keyAt(offset)))) continue;
      // On a narrow torus, a shape can lap itself.
      const keys = new Set(offsets.map(keyAt));
      if (keys.size === shape.length) yield new Float64Array(keys).sort();
    }
  }
}

function touchesOthers(part: Packed, live: ReadonlySet<number>, edges: Edges): boolean {
  const own = new Set(part);
  const isOther = ({ x, y }: Cell): boolean => live.has(keyOf(x, y)) && !own.has(keyOf(x, y));
  return unpack(part).some((cell) => neighboursOf(cell, edges).some(isOther));
}

function* runsApart(run: Run, part: Packed, whole: Packed, generations: number): Pausable<boolean> {
  let rest = packedWithout(whole, part);
  for (let age = 0; age < generations && rest.length > 0; age++) {
    [whole, part, rest] = [yield* run.step(whole), yield* run.step(part), yield* run.step(rest)];
    const apart = joinPacked([part, rest]);
    if (apart.length !== whole.length || apart.some((key, index) => key !== whole[index])) return false;
  }
  return true;
}

function lengthOf(cells: Pattern): number {
  const { width, height } = boundsOf(cells) as Box;
  return Math.max(width, height);
}
