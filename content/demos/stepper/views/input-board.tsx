import type { Board as Matrix } from 'gliderbook/algorithms';
import {
  Board,
  type BoardProps,
  type Box,
  CellLabels,
  formatNumber,
  isAlive,
  type Pattern,
  type World,
} from 'gliderbook/kit';
import type { JSX, ReactNode } from 'react';
import { cellsHolding } from '../inputs.ts';

interface InputBoardProps extends Pick<BoardProps, 'label' | 'under' | 'describeCell'> {
  input: Matrix;
  setInput: (input: Matrix) => void;
  world: World;
  view: Box;
  /** The cells to draw as live. Default: the input's. */
  cells?: Pattern;
  children: ReactNode;
}

/** A board on which a run is drawn. A tap switches a cell of the input, and so starts the run again. */
export function InputBoard({ input, setInput, world, view, ...board }: InputBoardProps): JSX.Element {
  const given = cellsHolding(input, 1);
  return (
    <Board
      {...board}
      scene={{ cells: given, world, view }}
      painted={given}
      onPaint={(touched, alive) =>
        setInput(input.map((cells, y) => cells.map((cell, x) => (isAlive(touched, { x, y }) ? Number(alive) : cell))))
      }
    />
  );
}

/** The numbers of a box's rows and columns, outside its left and top. Those of `x` and `y` are picked out. */
export function Indices({ box, x, y }: { box: Box; x?: number; y?: number }): JSX.Element {
  const from = (first: number, length: number): number[] => Array.from({ length }, (_, index) => first + index);
  const labels = [
    ...from(box.x, box.width).map((at) => ({ cell: { x: at, y: box.y - 0.85 }, at, picked: at === x })),
    ...from(box.y, box.height).map((at) => ({ cell: { x: box.x - 0.85, y: at }, at, picked: at === y })),
  ];
  return (
    <CellLabels
      labels={labels.map(({ cell, at, picked }) => ({
        cell,
        text: formatNumber(at),
        className: picked ? 'stepper-index picked' : 'stepper-index',
      }))}
    />
  );
}

/** The box with room for its indices. */
export function withIndices({ x, y, width, height }: Box): Box {
  return { x: x - 1, y: y - 1, width: width + 1, height: height + 1 };
}
