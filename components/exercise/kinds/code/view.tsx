import { type ComponentType, type JSX, useEffect, useState } from 'react';
import { MAX_CODE_LENGTH } from '../../../../src/exercises/kinds/code/code-schema.ts';
import type { Task } from '../../../../src/exercises/task.ts';
import type { EditorProps } from '../../editors/editor-props.ts';
import { typedAs } from '../../read-answer.ts';

/** A component that is fetched when it is first shown, with a plain stand-in until then or if that fails. */
function onFirstUse<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  standIn: (props: Props, failed: boolean) => JSX.Element,
): (props: Props) => JSX.Element {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props) {
    const [state, setState] = useState<'waiting' | 'loaded' | 'failed'>('waiting');
    useEffect(() => {
      load().then(
        (component) => {
          Loaded = component;
          setState('loaded');
        },
        () => setState('failed'),
      );
    }, [load]);
    return Loaded ? <Loaded {...props} /> : standIn(props, state === 'failed');
  };
}

export const Editor = onFirstUse<EditorProps<'code'>>(
  async () => (await import('./code-answer.tsx')).CodeAnswer,
  (_, failed) => (
    <p className={failed ? 'warning' : 'field-label'} role="status">
      {failed ? 'The editor could not be loaded. Your code is safe: reload the page.' : 'Loading the editor…'}
    </p>
  ),
);

const CodeListing = onFirstUse<{ code: string }>(
  async () => (await import('./code-listing.tsx')).CodeListing,
  ({ code }) => <pre className="answer-text">{code}</pre>,
);

export function showAnswer(_: Task<'code'>, answer: unknown): JSX.Element | undefined {
  const code = typedAs('code', answer);
  if (code === undefined) return undefined;
  // Past the limit it may be too long to colour.
  return code.length > MAX_CODE_LENGTH ? <pre className="answer-text">{code}</pre> : <CodeListing code={code} />;
}

export function showGiven({ starter }: Task<'code'>): JSX.Element {
  return <CodeListing code={starter} />;
}

export const listsWhatPassed = true;
