import { type Box, boundsOf, describeRow, type Pattern, sceneOf } from 'gliderbook/kit';
import type { Quarry } from './hunt.ts';

export interface Hint {
  readonly text: string;
  /** A frame to draw on the board. */
  readonly frame?: Box;
  /** Cells to mark on the board. */
  readonly cells: Pattern;
}

/** Hints from the gentlest to the answer: a clue, the frame that it fills, half of its cells, and all of them. */
export function hintsFor(quarry: Quarry, view: Box): Hint[] {
  const { cells } = sceneOf(quarry.cells, { size: [view.width, view.height] });
  const frame = boundsOf(cells) as Box;
  const half = cells.slice(0, Math.ceil(cells.length / 2));
  return [
    { text: quarry.clue, cells: [] },
    { text: `It just fits the dashed frame, ${frame.width} cells wide and ${frame.height} high.`, frame, cells: [] },
    { text: 'The diamonds mark half of it. A half turn gives the rest.', frame, cells: half },
    { text: 'The diamonds mark all of it. Switch those cells on, and no others.', frame, cells },
  ];
}

/** Where a hint's marks are, for a reader who cannot see them. */
export function describeMarks({ cells }: Hint): string {
  return [...new Set(cells.map(({ y }) => y))].map((y) => describeRow(cells, y)).join(' ');
}
