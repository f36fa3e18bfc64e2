import { Plus, X } from 'lucide-react';
import { type JSX, useId } from 'react';
import { formatRule, parseRule } from '../../../../src/life/rule.ts';
import { capitalised } from '../../../../src/words/numbers.ts';
import { Picture } from '../../../simulator/board/picture.tsx';
import { RuleSwitches } from '../../../simulator/rule-switches.tsx';
import { Button } from '../../../ui/button.tsx';
import { Field } from '../../../ui/field.tsx';
import { NeededNumber, Switch, Ticks } from '../../../ui/fields.tsx';
import type { FormProps } from './form.ts';
import { boardOf, evidenceOf, lifeFitsTheEvidence } from './write-exercise.ts';

const ASK_OPTIONS = (['kind', 'period', 'speed'] as const).map((value) => ({ value, label: capitalised(value) }));
const FIRST_PATCH = { columns: 4, rows: 4, cells: 7 };
const [FEWEST_OPTIONS, MOST_OPTIONS] = [2, 8];

/** The fields that only one kind of exercise has. */
export function KindFields(props: FormProps): JSX.Element | null {
  const { form, onChange } = props;
  const number = (label: string, field: 'generations' | 'changes' | 'gliders', max: number): JSX.Element => (
    <NeededNumber
      label={label}
      value={form[field]}
      min={1}
      max={max}
      onChange={(value) => onChange({ [field]: value })}
    />
  );
  switch (form.kind) {
    case 'predict':
      return (
        <>
          {number('Generations to look ahead', 'generations', 1000)}
          <RandomPatch {...props} />
        </>
      );
    case 'classify':
      return (
        <Ticks legend="Ask for its" options={ASK_OPTIONS} ticked={form.ask} onChange={(ask) => onChange({ ask })} />
      );
    case 'complete':
      return (
        <div className="compose-fields">
          {number('Most cells that may be changed', 'changes', 4096)}
          {form.region ? (
            <Button onClick={() => onChange({ region: undefined })}>Allow changes anywhere</Button>
          ) : (
            <p className="field-label">No region is marked, so any cell may be changed.</p>
          )}
        </div>
      );
    case 'collide':
      return number('Most gliders that may be placed', 'gliders', 8);
    case 'rule':
      return <SecretRule {...props} />;
    case 'choice':
      return <Options {...props} />;
    default:
      return null;
  }
}

function RandomPatch({ form: { random }, onChange }: FormProps): JSX.Element {
  const number = (label: string, field: keyof typeof FIRST_PATCH, min: number, max: number): JSX.Element | undefined =>
    random && (
      <NeededNumber
        label={label}
        value={random[field]}
        min={min}
        max={max}
        onChange={(value) => onChange({ random: { ...random, [field]: value } })}
      />
    );
  return (
    <>
      <Switch on={random !== undefined} onChange={(on) => onChange({ random: on ? FIRST_PATCH : undefined })}>
        Give each student a random board, in place of a drawing
      </Switch>
      {random && (
        <div className="compose-fields maker-nested">
          {number('Live cells', 'cells', 3, 200)}
          {number('Patch width', 'columns', 1, 20)}
          {number('Patch height', 'rows', 1, 20)}
        </div>
      )}
    </>
  );
}

function SecretRule({ form, onChange }: FormProps): JSX.Element {
  const { view, world } = boardOf(form);
  const generations = evidenceOf(form).map((cells, number) => ({ cells, name: `Generation ${number}` }));
  return (
    <>
      <p>
        The secret rule is <b>{form.secretRule}</b>. It stays out of the link, and any rule that fits the evidence
        passes.
      </p>
      <RuleSwitches rule={parseRule(form.secretRule)} onChange={(rule) => onChange({ secretRule: formatRule(rule) })} />
      <NeededNumber
        label="Steps to show"
        value={form.pairs}
        min={1}
        max={6}
        onChange={(pairs) => onChange({ pairs })}
      />
      <ul className="maker-evidence" aria-label="The evidence">
        {generations.map(({ cells, name }) => (
          <li key={name} className="field-label">
            <Picture cells={cells} view={view} edges={world.edges} />
            {name}
          </li>
        ))}
      </ul>
      {form.cells.length > 0 && lifeFitsTheEvidence(form) && (
        <p className="warning">
          Life’s own rule fits this evidence, so B3/S23 would pass. To rule it out, change the drawing or the secret
          rule.
        </p>
      )}
    </>
  );
}

function Options({ form: { options, rightOption }, onChange }: FormProps): JSX.Element {
  const group = useId();
  const remove = (index: number): void =>
    onChange({
      options: options.toSpliced(index, 1),
      rightOption:
        rightOption === undefined || rightOption === index ? undefined : rightOption - Number(rightOption > index),
    });
  return (
    <>
      {options
        .map((text, index) => ({ text, index, name: `Option ${index + 1}` }))
        .map(({ text, index, name }) => (
          <div key={name} className="maker-option">
            <Field label={name} value={text} onChange={(typed) => onChange({ options: options.with(index, typed) })} />
            <label className="button">
              <input
                type="radio"
                name={group}
                aria-label={`${name} is right`}
                checked={rightOption === index}
                onChange={() => onChange({ rightOption: index })}
              />
              Right
            </label>
            <Button
              icon={X}
              iconOnly="always"
              unavailable={options.length <= FEWEST_OPTIONS}
              onClick={() => remove(index)}
            >
              {`Remove option ${index + 1}`}
            </Button>
          </div>
        ))}
      <div className="button-group">
        <Button
          icon={Plus}
          unavailable={options.length >= MOST_OPTIONS}
          onClick={() => onChange({ options: [...options, ''] })}
        >
          Add an option
        </Button>
      </div>
    </>
  );
}
