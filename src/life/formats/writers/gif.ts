import * as gifenc from 'gifenc';
import { modulo } from '../../arithmetic.ts';
import { Refusal } from '../../errors.ts';
import { Runner } from '../../fast/runner.ts';
import { pacer } from '../../list/pacer.ts';
import { grouped } from '../limits.ts';
import type { PatternToWrite, WriteOptions } from '../pattern-file.ts';
import { planFilm } from './film.ts';
import { COLOURS, cellSizeFor, LEAST_GRIDDED_PX, wholeNumber } from './look.ts';

/** Node sees the package as CommonJS, with no named exports, and bundlers see it as a module. */
const { GIFEncoder } = 'GIFEncoder' in gifenc ? gifenc : (gifenc as { default: typeof gifenc }).default;

const LONGEST_SIDE_PX = 4096;
const MOST_PIXELS = 700_000_000;
/** Browsers slow a faster GIF down. */
const MOST_FRAMES_A_SECOND = 50;
const PALETTE = [COLOURS.paper, COLOURS.ink, COLOURS.grid].map((hex) =>
  [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)),
);
const GRID = 2;

export async function writeGif(file: PatternToWrite, options: WriteOptions): Promise<Uint8Array> {
  const { signal, onProgress, framesPerSecond = 10 } = options;
  const delay = 1000 / wholeNumber(framesPerSecond, 'The number of frames a second', MOST_FRAMES_A_SECOND);
  const { cells, frames, generationsPerFrame, view, pan } = await planFilm(file, options);
  const size = cellSizeFor(Math.max(view.width, view.height), options.cellSizePx);
  const [cellPx, cellsPerPixel] = [Math.max(1, size), Math.max(1, 1 / size)];
  // One more pixel closes the grid or, when a pixel is many cells, takes in those that rounding left out.
  const [width, height] = [view.width, view.height].map((side) => Math.ceil(side * size) + 1) as [number, number];
  if (Math.max(width, height) > LONGEST_SIDE_PX || width * height * frames > MOST_PIXELS) {
    throw new Refusal(
      `${frames} frames of ${grouped(width)} by ${grouped(height)} pixels are too large for a GIF. Use smaller cells or fewer frames.`,
    );
  }

  const [gif, runner, pace] = [GIFEncoder(), new Runner(cells, file.world), pacer(signal)];
  const pixels = new Uint8Array(width * height);
  const [columns, rows] = [Math.ceil(width / cellPx) + 1, Math.ceil(height / cellPx) + 1];
  const isGridded = cellPx >= LEAST_GRIDDED_PX;
  for (let frame = 0; frame < frames; frame++) {
    await pace();
    if (frame > 0) await runner.advance(generationsPerFrame, signal);
    const [left, top] = [Math.floor((view.x + frame * pan.x) * size), Math.floor((view.y + frame * pan.y) * size)];
    const [x, y] = [left, top].map((px) => Math.floor(px / cellPx) * cellsPerPixel) as [number, number];
    const lit = runner.fill({ x, y, width: columns, height: rows, cellsPerPixel });
    const [skipX, skipY] = [modulo(left, cellPx), modulo(top, cellPx)];
    for (let down = skipY, at = 0; down < skipY + height; down++) {
      const row = Math.floor(down / cellPx) * columns;
      for (let along = skipX; along < skipX + width; along++) {
        const isLine = isGridded && (down % cellPx === 0 || along % cellPx === 0);
        pixels[at++] = isLine ? GRID : (lit[row + Math.floor(along / cellPx)] as number);
      }
    }
    gif.writeFrame(pixels, width, height, { delay, colorDepth: 2, palette: frame === 0 ? PALETTE : undefined });
    onProgress?.((1 + (frame + 1) / frames) / 2);
  }
  gif.finish();
  return gif.bytes();
}
