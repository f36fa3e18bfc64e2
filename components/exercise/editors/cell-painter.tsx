import type { JSX, ReactNode } from 'react';
import type { TaskBoard } from '../../../src/exercises/kinds/frame.ts';
import { type Box, type Cell, contains } from '../../../src/life/cell.ts';
import { isAlive, type Pattern, withCells } from '../../../src/life/pattern.ts';
import { placeOf } from '../../../src/words/board.ts';
import { capitalised, countOf } from '../../../src/words/numbers.ts';
import { BoardAsText } from '../../simulator/controls/help.tsx';
import { Key, type KeyEntry } from '../../simulator/layers/key.tsx';
import { useAnnounce } from '../../ui/demo-frame.tsx';
import { CellEntry } from './cell-entry.tsx';
import { RoomyBoard } from './roomy-board.tsx';
import type { Drawing } from './use-drawing.ts';

interface CellPainterProps {
  board: TaskBoard;
  drawing: Drawing;
  /** The cells that are shown as live. Default: the drawing. */
  shown?: Pattern;
  /** The only part that may be changed. */
  region?: Box;
  /** Default: how many cells are drawn. */
  status?: string;
  legend?: KeyEntry[];
  /** The name of the board's given cells, if they are not part of the drawing. */
  givenAs?: string;
  describeCell?: (cell: Cell, painted: boolean) => string;
  className?: string;
  /** Marks, over the cells. */
  children?: ReactNode;
}

/** A board to tap cells on and off, over whatever the exercise gives. */
export function CellPainter(props: CellPainterProps): JSX.Element {
  const { board, drawing, region, givenAs, legend = [], className = '', children } = props;
  const announce = useAnnounce();
  const { cells: given, world, view } = board;
  const { cells } = drawing;
  const mayChange = (cell: Cell): boolean => !region || contains(region, cell);

  const paint = (touched: readonly Cell[], alive: boolean): void =>
    drawing.change((now) => withCells(now, touched.filter(mayChange), alive));

  const describeCell = (cell: Cell, painted: boolean): string => {
    if (!mayChange(cell)) return `${isAlive(given, cell) ? 'live' : 'dead'}, outside the region`;
    return props.describeCell?.(cell, painted) ?? (painted ? 'live' : 'dead');
  };

  const toggle = (cell: Cell): void => {
    paint([cell], !isAlive(cells, cell));
    announce(`${capitalised(placeOf(cell))}: ${describeCell(cell, !isAlive(cells, cell))}.`);
  };

  const inWords = (summary: string, pattern: Pattern): JSX.Element => (
    <BoardAsText boards={[{ cells: pattern, world }]} summary={summary} nameless />
  );

  return (
    <div className={`stack ${className}`}>
      <RoomyBoard
        scene={board}
        cells={props.shown ?? cells}
        painted={cells}
        label={`Your answer, ${view.width} columns by ${view.height} rows${region ? `. ${describeRegion(region)}` : ''}`}
        focus={region}
        status={props.status ?? countOf(cells.length, 'cell')}
        onPaint={paint}
        describeCell={describeCell}
        under={region && <rect className="region" {...region} />}
      >
        {children}
      </RoomyBoard>
      <Key entries={legend} />
      <div className="other-ways">
        {givenAs && inWords(`${givenAs} in words`, given)}
        {inWords('Your board in words', cells)}
        <CellEntry view={view} onPick={toggle} />
      </div>
    </div>
  );
}

function describeRegion({ x, y, width, height }: Box): string {
  return `You may change the cells from ${placeOf({ x, y })} to ${placeOf({ x: x + width - 1, y: y + height - 1 })}`;
}
