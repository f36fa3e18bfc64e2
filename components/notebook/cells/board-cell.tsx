import { Eraser } from 'lucide-react';
import { type JSX, useMemo, useRef } from 'react';
import type { Cell } from '../../../src/life/cell.ts';
import { formatPicture } from '../../../src/life/formats/picture.ts';
import { withCells } from '../../../src/life/pattern.ts';
import { LIFE_ON_PLANE } from '../../../src/life/world.ts';
import { boardOf, resized } from '../../../src/notebook/board.ts';
import type { BoardCell as BoardData } from '../../../src/notebook/notebook.ts';
import { countOf } from '../../../src/words/numbers.ts';
import { Board } from '../../simulator/board/board.tsx';
import { Button } from '../../ui/button.tsx';
import { DemoFrame } from '../../ui/demo-frame.tsx';
import type { CellProps } from './cell-props.ts';
import { Settings } from './settings.tsx';

export function BoardCell({ cell, editor, isOpen }: CellProps<BoardData>): JSX.Element {
  const { id, name, picture } = cell;
  const scene = useMemo(() => {
    const { cells, frame } = boardOf(picture);
    return { cells, view: frame, world: LIFE_ON_PLANE };
  }, [picture]);
  const { cells, view } = scene;
  // One stroke is one step for Undo.
  const isInStroke = useRef(false);
  const endStroke = (): void => {
    isInStroke.current = false;
  };

  const paint = (touched: readonly Cell[], alive: boolean): void => {
    // The pointer may move again before React has drawn the last change.
    const latest = boardOf((editor.cell(id) as BoardData).picture).cells;
    const drawn = formatPicture(withCells(latest, touched, alive), view);
    editor.draw(id, drawn, isInStroke.current ? undefined : `drawing on ${name}`);
    isInStroke.current = true;
  };

  return (
    <DemoFrame className="notebook-input" onPointerDownCapture={endStroke} onKeyDownCapture={endStroke}>
      <div className="notebook-input-head">
        <code>{name}</code>
        <span className="field-label">{countOf(cells.length, 'live cell')}. Draw to change it.</span>
        <Button
          icon={Eraser}
          iconOnly="when-narrow"
          unavailable={cells.length === 0}
          onClick={() => editor.adjust(id, { picture: formatPicture([], view) }, `clearing ${name}`)}
        >
          Clear
        </Button>
      </div>
      {isOpen && (
        <Settings
          cell={cell}
          editor={editor}
          numbers={{ Columns: view.width, Rows: view.height }}
          toFields={({ Columns, Rows }) => ({ picture: resized(picture, Columns, Rows) })}
        />
      )}
      <Board scene={scene} label={`The board ${name}`} onPaint={paint} />
    </DemoFrame>
  );
}
