import { RotateCcw } from 'lucide-react';
import { type JSX, useMemo, useRef } from 'react';
import { MAX_CODE_LENGTH } from '../../../../src/exercises/kinds/code/code-schema.ts';
import { exhibitsOf } from '../../../../src/exercises/kinds/code/exhibit.ts';
import { valueWritten } from '../../../../src/exercises/kinds/code/values.ts';
import type { Task } from '../../../../src/exercises/task.ts';
import { countOf } from '../../../../src/words/numbers.ts';
import { CodeEditor, type EditorHandle } from '../../../code/editor/code-editor.tsx';
import { Button } from '../../../ui/button.tsx';
import type { EditorProps } from '../../editors/editor-props.ts';
import { typedAs } from '../../read-answer.ts';
import { CaseView } from './case-view.tsx';

/** The examples, and an editor that begins with the starter. Code that is still the starter is no answer. */
export function CodeAnswer({ task, answer, onAnswer, result, onCheck }: EditorProps<'code'>): JSX.Element {
  const editor = useRef<EditorHandle>(null);
  const starter = task.starter.trimEnd();
  const code = typedAs('code', answer) ?? starter;
  const startAgain = (): void => {
    onAnswer(undefined);
    editor.current?.focus();
  };
  return (
    <>
      <Examples task={task} />
      <CodeEditor
        ref={editor}
        label="Your code"
        life={false}
        value={code}
        fault={result}
        keys={{ 'Shift-Enter': onCheck, 'Mod-Enter': onCheck }}
        onChange={(text) => onAnswer(text === starter ? undefined : { code: text })}
      />
      {code.length > MAX_CODE_LENGTH && (
        <p className="warning" role="alert">
          This is over the limit of {countOf(MAX_CODE_LENGTH, 'character')}, and cannot be marked. Shorten it.
        </p>
      )}
      <div className="code-answer-foot">
        <p className="field-label">TypeScript or JavaScript. Shift+Enter runs it.</p>
        <Button
          icon={RotateCcw}
          title="Ctrl+Z or ⌘Z brings your code back"
          unavailable={code === starter}
          onClick={startAgain}
        >
          Start again
        </Button>
      </div>
    </>
  );
}

function Examples({ task }: { task: Task<'code'> }): JSX.Element {
  const examples = useMemo(() => {
    const { examples, takes, inPlace, rowBits } = task;
    return examples.map(({ given, expect }) => {
      const values = [
        ...takes.map((name, index) => [name, valueWritten(given[index])] as const),
        [inPlace ? `${takes[0]} afterwards` : 'Result', valueWritten(expect)] as const,
      ];
      const exhibits = exhibitsOf(values, rowBits);
      return { given: exhibits.slice(0, -1), expected: exhibits.at(-1) };
    });
  }, [task]);
  return (
    <ul className="code-examples" aria-label="Examples">
      {examples.map((example) => (
        <li key={JSON.stringify(example)}>
          <CaseView {...example} />
        </li>
      ))}
    </ul>
  );
}
