import { greatestCommonDivisor } from '../../arithmetic.ts';
import { type Box, type Cell, grow } from '../../cell.ts';
import { Refusal } from '../../errors.ts';
import { Runner } from '../../fast/runner.ts';
import { pacer } from '../../list/pacer.ts';
import { boundsOf } from '../../pattern.ts';
import type { CellTree } from '../../tree/cell-tree.ts';
import { shiftTree } from '../../tree/edit.ts';
import { exactBoundsOf, roundedBox } from '../../tree/measure.ts';
import type { PatternToWrite, WriteOptions } from '../pattern-file.ts';
import { cycleOf } from './cycle-of.ts';
import { wholeNumber } from './look.ts';

const MOST_FRAMES = 1000;
const USUAL_FRAMES = 100;
/** A longer period skips generations. */
const MOST_FRAMES_A_PERIOD = 400;
/** In cell-generations: a moment's work, since most patterns turn out not to repeat. */
const PERIOD_BUDGET = 3_000_000;

/** What an animation shows, and when. */
export interface Film {
  readonly cells: CellTree;
  readonly frames: number;
  readonly generationsPerFrame: bigint;
  /** What is in view in the first frame. */
  readonly view: Box;
  /** How far the view moves in a frame. It keeps up with a spaceship, so that the loop has no seam. */
  readonly pan: Cell;
}

export async function planFilm(file: PatternToWrite, options: WriteOptions): Promise<Film> {
  const { world } = file;
  const { signal } = options;
  if (options.frames !== undefined) wholeNumber(options.frames, 'The number of frames', MOST_FRAMES);
  if ((options.generationsPerFrame ?? 1) < 1) throw new Refusal('A frame must last at least one generation.');
  const start = world.edges.kind === 'plane' ? exactBoundsOf(file.cells) : null;
  const cells = start ? shiftTree(file.cells, -start.x, -start.y) : file.cells;
  const cycle = cells.root
    ? await cycleOf(cells, world, { signal, budget: PERIOD_BUDGET })
    : { period: 1, dx: 0, dy: 0 };
  const { period = 0, dx = 0, dy = 0 } = cycle ?? {};

  // On a torus a spaceship's loop closes only when it has come right round.
  const laps = (side: number, by: number): number => side / greatestCommonDivisor(side, Math.abs(by));
  const [across, down] =
    world.edges.kind === 'plane' ? [1, 1] : [laps(world.edges.board.width, dx), laps(world.edges.board.height, dy)];
  const loop = period * across * (down / greatestCommonDivisor(across, down));
  const generationsPerFrame = BigInt(options.generationsPerFrame ?? (options.frames ? 1 : strideOver(loop)));
  const frames =
    options.frames ?? (loop ? Math.min(MOST_FRAMES, Math.ceil(loop / Number(generationsPerFrame))) : USUAL_FRAMES);
  const film = { cells, frames, generationsPerFrame };
  if (world.edges.kind !== 'plane') return { ...film, view: world.edges.board, pan: { x: 0, y: 0 } };

  const periods = period ? Number(generationsPerFrame) / period : 0;
  const pan = { x: dx * periods, y: dy * periods };
  const [runner, pace] = [new Runner(cells, world), pacer(signal)];
  const corners: Cell[] = [];
  for (let frame = 0; frame < frames; frame++) {
    await pace();
    if (frame > 0) await runner.advance(generationsPerFrame, signal);
    const exact = runner.bounds();
    if (!exact) break;
    const bounds = roundedBox(exact);
    const [x, y] = [bounds.x - frame * pan.x, bounds.y - frame * pan.y];
    corners.push({ x: Math.floor(x), y: Math.floor(y) });
    corners.push({ x: Math.ceil(x) + bounds.width - 1, y: Math.ceil(y) + bounds.height - 1 });
    options.onProgress?.(frame / frames / 2);
  }
  return { ...film, view: grow(boundsOf(corners) ?? { x: 0, y: 0, width: 1, height: 1 }, 1), pan };
}

/** Few enough frames for a loop, and evenly spaced where a stride near the least divides it. */
function strideOver(loop: number): number {
  const least = Math.max(1, Math.ceil(loop / MOST_FRAMES_A_PERIOD));
  for (let stride = least; stride < Math.min(4 * least, least + 1000); stride++) if (loop % stride === 0) return stride;
  return least;
}
