import { apgcodeOf } from '../../analysis/apgcode.ts';
import { Refusal } from '../../errors.ts';
import { Runner } from '../../fast/runner.ts';
import { pacer } from '../../list/pacer.ts';
import type { Pattern } from '../../pattern.ts';
import { shiftTree } from '../../tree/edit.ts';
import { populationOf } from '../../tree/measure.ts';
import { cellsOf } from '../../tree/unfold.ts';
import { PLANE } from '../../world.ts';
import type { PatternToWrite, WriteOptions } from '../pattern-file.ts';
import { cycleOf } from './cycle-of.ts';
import { listableBounds } from './runs.ts';
import { refusePast } from './text-file.ts';

const FORMAT = 'an apgcode';
const MOST_CELLS = 10_000;
const LONGEST_SIDE = 10_000;
/** Every phase is spelled in eight orientations. */
const MOST_CELLS_IN_ALL_PHASES = 2_000_000;

export async function writeApgcode(file: PatternToWrite, { signal }: WriteOptions): Promise<Uint8Array> {
  const bounds = listableBounds(file.cells, FORMAT, MOST_CELLS);
  for (const side of [bounds.width, bounds.height]) refusePast(LONGEST_SIDE, side, 'cells a side', FORMAT);
  const [cells, world] = [shiftTree(file.cells, -bounds.x, -bounds.y), { rule: file.world.rule, edges: PLANE }];
  const population = populationOf(cells);
  const cycle = population === 0n ? { period: 1, dx: 0, dy: 0 } : await cycleOf(cells, world, { signal });
  if (!cycle) {
    throw new Refusal(
      'Only a still life, an oscillator or a spaceship has an apgcode, and this pattern was not found to repeat on the plane. Use RLE.',
    );
  }
  refusePast(MOST_CELLS_IN_ALL_PHASES, population * BigInt(cycle.period), 'cells over its period', FORMAT);

  const runner = new Runner(cells, world);
  const pace = pacer(signal);
  const phases: Pattern[] = [];
  while (phases.push(cellsOf(runner.save())) < cycle.period) {
    await pace();
    await runner.advance(1n, signal);
  }
  return new TextEncoder().encode(`${population === 0n ? 'xs0_0' : apgcodeOf(phases, cycle)}\n`);
}
