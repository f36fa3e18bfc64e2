import { Eraser, FlaskConical, Pencil, Undo2 } from 'lucide-react';
import { type JSX, useState } from 'react';
import type { Task } from '../../../src/exercises/task.ts';
import { Button } from '../../ui/button.tsx';
import { drawingIn } from '../read-answer.ts';
import { Replay } from '../replay.tsx';
import type { EditorProps } from './editor-props.ts';
import { type Drawing, useDrawing } from './use-drawing.ts';

interface DrawingEditorProps extends EditorProps {
  /** How "Try it out" opens, or `never` if it would give the answer away. Default: playing. */
  tryOut?: 'playing' | 'paused' | 'never';
  /** What the board is drawn with. */
  children: (drawing: Drawing) => JSX.Element;
}

/** For every kind whose answer is a board. Running the drawing uses a copy, so it can never disturb the answer. */
export function DrawingEditor({ tryOut = 'playing', children, ...props }: DrawingEditorProps): JSX.Element {
  const { board } = props.task;
  const drawing = useDrawing(props);
  const [running, setRunning] = useState(false);
  return (
    <>
      <div className="control-row spread">
        <div className="button-group">
          <Button icon={Undo2} unavailable={running || !drawing.canUndo} onClick={drawing.undo}>
            Undo
          </Button>
          <Button icon={Eraser} unavailable={running || drawing.untouched} onClick={drawing.startAgain}>
            Start again
          </Button>
        </div>
        {tryOut !== 'never' && (
          <Button icon={running ? Pencil : FlaskConical} onClick={() => setRunning(!running)}>
            {running ? 'Edit' : 'Try it out'}
          </Button>
        )}
      </div>
      {running && board ? (
        <Replay scene={{ ...board, cells: drawing.cells }} autoplay={tryOut === 'playing'} />
      ) : (
        children(drawing)
      )}
    </>
  );
}

export function showDrawing(task: Task, answer: unknown): JSX.Element | undefined {
  const cells = drawingIn(answer, task);
  return cells && task.board && <Replay scene={{ ...task.board, cells }} />;
}
