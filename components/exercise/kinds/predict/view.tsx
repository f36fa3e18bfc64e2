import type { JSX } from 'react';
import { isAlive } from '../../../../src/life/pattern.ts';
import { countOf } from '../../../../src/words/numbers.ts';
import { Marks } from '../../../simulator/board/marks.tsx';
import type { KeyEntry } from '../../../simulator/layers/key.tsx';
import { CellPainter } from '../../editors/cell-painter.tsx';
import { DrawingEditor } from '../../editors/drawing-editor.tsx';
import type { EditorProps } from '../../editors/editor-props.ts';

export { showDrawing as showAnswer } from '../../editors/drawing-editor.tsx';

const LEGEND: KeyEntry[] = [
  { marks: [['pale', 'square']], text: 'live at the start' },
  { marks: [['guess', 'dot']], text: 'your prediction' },
];

export function Editor(props: EditorProps<'predict'>): JSX.Element {
  const { board, generations } = props.task;
  return (
    <DrawingEditor {...props} tryOut="never">
      {(drawing) => (
        <CellPainter
          board={board}
          drawing={drawing}
          shown={board.cells}
          givenAs="The start"
          legend={LEGEND}
          className="painting-predict"
          status={`${countOf(drawing.cells.length, 'cell')} marked for generation ${generations}`}
          describeCell={(cell, painted) =>
            `${isAlive(board.cells, cell) ? 'live' : 'dead'} at the start, ${painted ? '' : 'not '}marked`
          }
        >
          <Marks className="guess" shape="dot" cells={drawing.cells} />
        </CellPainter>
      )}
    </DrawingEditor>
  );
}
