import type { Cell } from '../../src/life/cell.ts';
import { Refusal } from '../../src/life/errors.ts';
import { type CellRun, runsOf } from '../../src/life/formats/rle.ts';
import { expandRle, outlineRle } from '../../src/life/formats/rle-file.ts';
import { unwrap } from '../../src/life/formats/rle-text.ts';
import { type Pattern, translate } from '../../src/life/pattern.ts';
import type { Edges, World } from '../../src/life/world.ts';
import { formatNumber } from '../../src/words/numbers.ts';
import { MAX_POPULATION } from '../simulator/model/simulation.ts';

/** A run such as `3o`, and the cell at which it begins. */
export type RleRun = CellRun & Cell;

/** An RLE as a reader pastes it, with its first run at 0, 0. Refuses bad text, and more cells than a figure can run. */
export function readRle(text: string): { cells: Pattern; world: World; runs: RleRun[]; caveat?: string } {
  const outline = outlineRle(unwrap(text));
  if (outline.population > MAX_POPULATION) {
    const [has, room] = [outline.population, MAX_POPULATION].map(formatNumber);
    throw new Refusal(
      `That is good RLE, but it has ${has} live cells, and this figure has room for ${room}. The lab can run it.`,
    );
  }
  const { cells, world, caveat } = expandRle(outline);
  const [dx, dy] = [0 - outline.corner.x, 0 - outline.corner.y];
  const edges: Edges =
    world.edges.kind === 'plane'
      ? world.edges
      : { ...world.edges, board: { ...world.edges.board, x: world.edges.board.x + dx, y: world.edges.board.y + dy } };
  return {
    cells: translate(cells, dx, dy),
    world: { ...world, edges },
    runs: runsOf(outline.body, outline.scan),
    caveat,
  };
}
