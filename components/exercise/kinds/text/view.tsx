import { type JSX, useId } from 'react';
import { MAX_TEXT_LENGTH } from '../../../../src/exercises/kinds/text/kind.ts';
import type { Task } from '../../../../src/exercises/task.ts';
import { countOf } from '../../../../src/words/numbers.ts';
import type { EditorProps } from '../../editors/editor-props.ts';
import { Exhibit } from '../../editors/exhibit.tsx';
import { typedAs } from '../../read-answer.ts';

const LIMIT = countOf(MAX_TEXT_LENGTH, 'character');

/** It takes text of any length, since a box with a `maxLength` cuts a paste without a word. */
export function Editor({ task, answer, onAnswer }: EditorProps<'text'>): JSX.Element {
  const text = typedAs('text', answer) ?? '';
  const excess = text.length - MAX_TEXT_LENGTH;
  const limitId = useId();
  return (
    <>
      <Exhibit board={task.board} stepping />
      <div className="text-answer">
        <label className="field">
          <span className="field-label">Your answer</span>
          <textarea
            className="text-input"
            rows={6}
            value={text}
            aria-invalid={excess > 0}
            aria-describedby={limitId}
            onChange={({ currentTarget: { value } }) => onAnswer(value ? { text: value } : undefined)}
          />
        </label>
        <p className="field-label" id={limitId}>
          {text ? `${text.length.toLocaleString('en')} of at most ${LIMIT}` : `At most ${LIMIT}`}
        </p>
        {excess > 0 && (
          <p className="warning" role="alert">
            This is over the limit of {LIMIT}. Nothing has been cut, but shorten it before you hand it in.
          </p>
        )}
      </div>
    </>
  );
}

export function showAnswer(_: Task<'text'>, answer: unknown): string | undefined {
  return typedAs('text', answer);
}
