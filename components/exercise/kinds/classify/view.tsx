import type { JSX } from 'react';
import { KIND_PHRASES } from '../../../../src/exercises/describe.ts';
import { classify } from '../../../../src/exercises/kinds/classify/kind.ts';
import { PATTERN_KINDS } from '../../../../src/exercises/require-schema.ts';
import type { Answer, Task } from '../../../../src/exercises/task.ts';
import { Choice } from '../../../ui/choice.tsx';
import { NumberField } from '../../../ui/number-field.tsx';
import type { EditorProps } from '../../editors/editor-props.ts';
import { Exhibit } from '../../editors/exhibit.tsx';

const KINDS = PATTERN_KINDS.map((value): { value: string; label: string } => ({ value, label: KIND_PHRASES[value] }));

export function Editor({ task: { ask, board }, answer, onAnswer, stepping }: EditorProps<'classify'>): JSX.Element {
  const said = classify.answer.schema.safeParse(answer).data ?? {};
  const say = (change: Answer<'classify'>): void => {
    const fields = Object.entries({ ...said, ...change }).filter(([, value]) => value !== undefined);
    onAnswer(fields.length > 0 ? Object.fromEntries(fields) : undefined);
  };
  return (
    <>
      <Exhibit board={board} stepping={stepping} />
      {ask.includes('kind') && (
        <Choice legend="This pattern" options={KINDS} value={said.kind ?? null} onChange={(kind) => say({ kind })} />
      )}
      {ask.some((part) => part !== 'kind') && (
        <div className="control-row">
          <NumberField label="Period" min={1} value={said.period} onChange={(period) => say({ period })} />
          {ask.includes('speed') && (
            <>
              <NumberField label="Cells to the right" value={said.dx} onChange={(dx) => say({ dx })} />
              <NumberField label="Cells down" value={said.dy} onChange={(dy) => say({ dy })} />
            </>
          )}
        </div>
      )}
      {ask.includes('speed') && (
        <p className="field-label">Give the distance that it moves in one period. For left or up, use a minus sign.</p>
      )}
    </>
  );
}

export function showAnswer({ ask }: Task<'classify'>, answer: unknown): string | undefined {
  const said = classify.answer.schema.safeParse(answer).data;
  if (!said) return undefined;
  const parts = {
    kind: `Kind: ${said.kind?.replace('-', ' ') ?? 'not given'}.`,
    period: `Period: ${said.period ?? 'not given'}.`,
    speed: `Moves ${said.dx ?? 0} to the right and ${said.dy ?? 0} down in each period.`,
  };
  return ask.map((part) => parts[part]).join(' ');
}
