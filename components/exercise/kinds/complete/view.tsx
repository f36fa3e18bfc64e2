import type { JSX } from 'react';
import { difference } from '../../../../src/life/pattern.ts';
import { countOf } from '../../../../src/words/numbers.ts';
import { Marks } from '../../../simulator/board/marks.tsx';
import type { KeyEntry } from '../../../simulator/layers/key.tsx';
import { CellPainter } from '../../editors/cell-painter.tsx';
import { DrawingEditor } from '../../editors/drawing-editor.tsx';
import type { EditorProps } from '../../editors/editor-props.ts';

export { showDrawing as showAnswer } from '../../editors/drawing-editor.tsx';

const LEGEND: KeyEntry[] = [
  { marks: [['region', 'tile']], text: 'may be changed' },
  { marks: [['changed', 'dot']], text: 'changed' },
];

export function Editor(props: EditorProps<'complete'>): JSX.Element {
  const { board, region, changes } = props.task;
  return (
    <DrawingEditor {...props}>
      {(drawing) => {
        const changed = difference(board.cells, drawing.cells);
        const status = `${changed.length} of ${countOf(changes, 'change')}`;
        return (
          <CellPainter board={board} drawing={drawing} region={region} legend={LEGEND} status={status}>
            <Marks className="changed" shape="dot" cells={changed} />
          </CellPainter>
        );
      }}
    </DrawingEditor>
  );
}
