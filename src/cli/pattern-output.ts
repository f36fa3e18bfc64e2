import { Refusal } from '../life/errors.ts';
import type { Format } from '../life/formats/format-table.ts';
import type { PatternFile } from '../life/formats/pattern-file.ts';
import { writePattern } from '../life/formats/write.ts';
import { refuseOverwriting, STANDARD_INPUT, writeNamed } from './files.ts';
import { withProgress } from './progress.ts';
import { endQuietlyOnClosedPipe } from './terminal.ts';

export interface OutputOptions {
  to?: Format;
  out?: string;
  cellSize?: number;
  frames?: number;
  step?: bigint;
  fps?: number;
}

/** Called before any work, so that a long run is not thrown away over its options. */
export function refuseMisfits(path: string, options: OutputOptions): void {
  const { to, out = STANDARD_INPUT } = options;
  const stray = (['frames', 'step', 'fps'] as const).find((name) => options[name] !== undefined);
  if (stray && to !== 'gif') throw new Refusal(`--${stray} is for a GIF. Give --to gif too.`);
  if (options.cellSize && to !== 'gif' && to !== 'svg') throw new Refusal('--cell-size is for --to svg or --to gif.');
  if (to === 'gif' && out === STANDARD_INPUT && process.stdout.isTTY) {
    throw new Refusal('A GIF cannot be shown in a terminal. Give --out and the name of a file.');
  }
  refuseOverwriting(out, [path]);
}

export function written(
  pattern: PatternFile,
  { to = 'rle', cellSize, frames, step, fps }: OutputOptions,
): Promise<Uint8Array> {
  // The other writers never pause, so Ctrl-C is left to end them in its usual way.
  if (to !== 'gif') return writePattern(pattern, to, { cellSizePx: cellSize });
  return withProgress((report) =>
    writePattern(pattern, to, {
      cellSizePx: cellSize,
      frames,
      generationsPerFrame: step,
      framesPerSecond: fps,
      onProgress: (fraction) => report(`Drawing the GIF: ${Math.floor(100 * fraction)}%`),
    }),
  );
}

export function print(content: string | Uint8Array, { out = STANDARD_INPUT }: OutputOptions = {}): void {
  endQuietlyOnClosedPipe();
  if (out === STANDARD_INPUT) process.stdout.write(content);
  else writeNamed(out, content);
}
