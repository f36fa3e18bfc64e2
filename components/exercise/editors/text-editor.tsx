import { type JSX, useId } from 'react';
import { MAX_TEXT_LENGTH } from '../../../src/exercises/answer-schema.ts';
import { countOf } from '../../../src/words/numbers.ts';
import { textIn } from '../read-answer.ts';
import type { EditorProps } from './editor-props.ts';

const LIMIT = countOf(MAX_TEXT_LENGTH, 'character');

/** It takes text of any length, since a box with a `maxLength` cuts a paste without a word. */
export function TextEditor({ answer, onAnswer }: Omit<EditorProps<'text'>, 'task'>): JSX.Element {
  const text = textIn(answer) ?? '';
  const excess = text.length - MAX_TEXT_LENGTH;
  const limitId = useId();
  return (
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
  );
}
