import type { Board } from 'gliderbook/algorithms';
import { CellLabels, formatNumber, Marks } from 'gliderbook/kit';
import type { JSX } from 'react';
import { cellsHolding } from '../inputs.ts';

interface NumberLayerProps {
  board: Board;
  /** The numbers that are drawn as live cells, beneath this layer. */
  live: number[];
  write?: (value: number) => string;
}

/** The number in each cell. A −1 is drawn as dying, and a 2 as being born. */
export function NumberLayer({ board, live, write = formatNumber }: NumberLayerProps): JSX.Element {
  const labels = board.flatMap((cells, y) =>
    cells.map((value, x) => ({
      cell: { x, y },
      text: write(value),
      className: live.includes(value) ? 'on-live' : undefined,
    })),
  );
  return (
    <g className="stepper-numbers">
      <Marks className="dying" cells={cellsHolding(board, -1)} />
      <Marks className="born" shape="ring" cells={cellsHolding(board, 2)} />
      <CellLabels labels={labels} />
    </g>
  );
}
