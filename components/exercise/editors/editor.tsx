import type { JSX } from 'react';
import { ANSWER_SCHEMAS } from '../../../src/exercises/answer-schema.ts';
import type { Result } from '../../../src/exercises/result.ts';
import type { Task, TaskBoard } from '../../../src/exercises/task.ts';
import { countOf } from '../../../src/words/numbers.ts';
import { BoardAsText } from '../../simulator/controls/help.tsx';
import { Choice } from '../../ui/choice.tsx';
import { CodeAnswer } from '../code/lazy.tsx';
import { Replay } from '../replay.tsx';
import { ClassifyEditor } from './classify-editor.tsx';
import { DrawingEditor } from './drawing-editor.tsx';
import type { EditorProps } from './editor-props.ts';
import { RoomyBoard } from './roomy-board.tsx';
import { RuleFinder } from './rule-finder.tsx';
import { TextEditor } from './text-editor.tsx';

interface AnyEditorProps extends EditorProps<Task['kind']> {
  /** Lets the reader run a board that the question is about. */
  stepping: boolean;
  /** What a check of this very answer found. */
  result?: Result;
  onCheck: () => void;
}

/** Whatever a kind of exercise is answered with. */
export function Editor({ task, stepping, result, onCheck, ...props }: AnyEditorProps): JSX.Element {
  const { answer, onAnswer } = props;
  switch (task.kind) {
    case 'code':
      return <CodeAnswer task={task} fault={result} onCheck={onCheck} {...props} />;
    case 'rule':
      return <RuleFinder task={task} {...props} />;
    case 'classify':
      return (
        <>
          <Exhibit board={task.board} stepping={stepping} />
          <ClassifyEditor task={task} {...props} />
        </>
      );
    case 'choice':
      return (
        <>
          {task.board && <Exhibit board={task.board} stepping={stepping} />}
          <Choice
            className="options"
            legend="Choose one"
            options={task.options.map((label, value) => ({ label, value }))}
            value={ANSWER_SCHEMAS.choice.safeParse(answer).data?.choice ?? null}
            onChange={(choice) => onAnswer({ choice })}
          />
        </>
      );
    case 'text':
      return (
        <>
          {task.board && <Exhibit board={task.board} stepping />}
          <TextEditor {...props} />
        </>
      );
    default:
      return <DrawingEditor task={task} {...props} />;
  }
}

function Exhibit({ board, stepping }: { board: TaskBoard; stepping: boolean }): JSX.Element {
  if (stepping) return <Replay scene={board} />;
  return (
    <div className="stack exhibit">
      <RoomyBoard scene={board} label="The pattern" status={countOf(board.cells.length, 'cell')} />
      <BoardAsText boards={[board]} nameless />
    </div>
  );
}
