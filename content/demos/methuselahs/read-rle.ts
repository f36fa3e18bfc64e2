import { type Box, boundsOf, formatNumber, Refusal, readRle } from 'gliderbook/kit';
import type { Reading } from './reading.ts';

const MOST_RUNS_LISTED = 200;
const LONGEST_SIDE = 10_000;
/** The view is always a whole multiple of this, so that the figure keeps its shape. */
const VIEW_UNIT = { width: 4, height: 3 };
const SMALLEST_VIEW = 3;

/** Throws a `Refusal` for bad text, and for a pattern too large for a figure. */
export function readingOf(text: string): Reading {
  const { cells, world, runs: all, caveat } = readRle(text);
  const { edges } = world;
  const shown = edges.kind === 'plane' ? (boundsOf([{ x: 0, y: 0 }, ...cells]) as Box) : edges.board;
  const side = Math.max(shown.width, shown.height);
  if (side > LONGEST_SIDE) {
    const [across, room] = [side, LONGEST_SIDE].map(formatNumber);
    throw new Refusal(
      `That is good RLE, but it is ${across} cells across, and this figure has room for ${room}. The lab can run it.`,
    );
  }

  const runs = all.slice(0, MOST_RUNS_LISTED);
  const scene = { cells, world, view: viewRound(shown) };
  return { scene, runs, runsLeftOut: all.length - runs.length, caveat };
}

function viewRound({ x, y, width, height }: Box): Box {
  const units = Math.ceil(Math.max(SMALLEST_VIEW, (width + 4) / VIEW_UNIT.width, (height + 4) / VIEW_UNIT.height));
  const [columns, rows] = [units * VIEW_UNIT.width, units * VIEW_UNIT.height];
  const [left, top] = [Math.floor((columns - width) / 2), Math.floor((rows - height) / 2)];
  return { x: x - left, y: y - top, width: columns, height: rows };
}
