import type { JSX } from 'react';
import { CellPainter } from '../../editors/cell-painter.tsx';
import { DrawingEditor } from '../../editors/drawing-editor.tsx';
import type { EditorProps } from '../../editors/editor-props.ts';

export { showDrawing as showAnswer } from '../../editors/drawing-editor.tsx';

export function Editor(props: EditorProps<'build'>): JSX.Element {
  const { board } = props.task;
  return <DrawingEditor {...props}>{(drawing) => <CellPainter board={board} drawing={drawing} />}</DrawingEditor>;
}
