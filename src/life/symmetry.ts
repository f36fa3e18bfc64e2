import type { Box, Cell } from './cell.ts';
import { boundsOf, type Pattern, patternOf } from './pattern.ts';

/** The eight ways to lay a pattern on the grid. Turns are clockwise. */
export const MOVES = {
  none: ({ x, y }: Cell): Cell => ({ x, y }),
  'turn-90': ({ x, y }: Cell): Cell => ({ x: -y, y: x }),
  'turn-180': ({ x, y }: Cell): Cell => ({ x: -x, y: -y }),
  'turn-270': ({ x, y }: Cell): Cell => ({ x: y, y: -x }),
  'flip-x': ({ x, y }: Cell): Cell => ({ x: -x, y }),
  'flip-y': ({ x, y }: Cell): Cell => ({ x, y: -y }),
  'flip-diagonal': ({ x, y }: Cell): Cell => ({ x: y, y: x }),
  'flip-antidiagonal': ({ x, y }: Cell): Cell => ({ x: -y, y: -x }),
};

export type Orientation = keyof typeof MOVES;

export const ORIENTATIONS = Object.keys(MOVES) as Orientation[];

/** The pattern turned or mirrored, with its top left corner at 0, 0. */
export function orient(pattern: Pattern, orientation: Orientation): Pattern {
  const bounds = boundsOf(pattern);
  return bounds ? orientWithin(pattern, bounds, orientation) : pattern;
}

/** Where some cells go when a frame round them is turned or mirrored, and its top left corner is put at 0, 0. */
export function orientWithin(cells: readonly Cell[], frame: Box, orientation: Orientation): Pattern {
  const move = MOVES[orientation];
  const { x: left, y: top } = boundsOf(cornersOf(frame).map(move)) as Box;
  // Adding zero turns the -0 that a flip leaves into 0.
  return patternOf(cells.map(move).map(({ x, y }) => ({ x: x - left + 0, y: y - top + 0 })));
}

/** The same for a box within the frame. */
export function orientBox(box: Box, frame: Box, orientation: Orientation): Box {
  return boundsOf(orientWithin(cornersOf(box), frame, orientation)) as Box;
}

function cornersOf({ x, y, width, height }: Box): Cell[] {
  return [
    { x, y },
    { x: x + width - 1, y: y + height - 1 },
  ];
}
