import type { JSX } from 'react';
import type { Task } from '../../src/exercises/task.ts';
import { showDrawing } from './editors/drawing-editor.tsx';
import { viewOf } from './kinds/views.ts';
import { Replay } from './replay.tsx';
import './exercise.css';

/** An answer to look at and not to change. It may be a board that was drawn before the exercise changed its kind. */
export function AnswerView({ task, answer }: { task: Task; answer: unknown }): JSX.Element {
  const shown =
    viewOf(task).showAnswer(task, answer) ?? showDrawing(task, answer) ?? 'There is no answer that can be shown.';
  return typeof shown === 'string' ? <p className="answer-text">{shown}</p> : shown;
}

/** What a variant puts before the student, if it has more to it than its prompt. */
export function showGiven(task: Task): JSX.Element | undefined {
  return viewOf(task).showGiven?.(task) ?? (task.board?.cells.length ? <Replay scene={task.board} /> : undefined);
}
