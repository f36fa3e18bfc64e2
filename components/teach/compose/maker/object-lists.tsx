import { X } from 'lucide-react';
import { type JSX, useState } from 'react';
import { isRle } from '../../../../src/exercises/describe.ts';
import { Refusal } from '../../../../src/life/errors.ts';
import { formatRleBody } from '../../../../src/life/formats/rle.ts';
import { capitalised } from '../../../../src/words/numbers.ts';
import { Button } from '../../../ui/button.tsx';
import { NeededNumber, Select, Switch, TextArea } from '../../../ui/fields.tsx';
import { OBJECT_OPTIONS } from './pattern-source.tsx';
import { readPasted } from './read-pasted.ts';
import type { RequirementsForm } from './requirements-form.ts';

type Census = RequirementsForm['leaves'];

/** What a pattern must leave once it has settled. */
export function Leftovers({ leaves, onChange }: { leaves: Census; onChange: (leaves: Census) => void }): JSX.Element {
  const counts = Object.entries(leaves ?? {});
  return (
    <>
      <Switch on={leaves !== undefined} onChange={(on) => onChange(on ? {} : undefined)}>
        Say exactly what it leaves behind
      </Switch>
      {leaves && (
        <div className="stack maker-nested">
          {counts.length === 0 && <p className="field-label">With no object listed, it must leave nothing at all.</p>}
          {counts.map(([name, count]) => (
            <div key={name} className="compose-fields">
              <NeededNumber
                label={`${capitalised(name)}: how many`}
                value={count}
                min={1}
                max={1000}
                onChange={(typed) => onChange({ ...leaves, [name]: typed })}
              />
              <Button
                icon={X}
                iconOnly="always"
                onClick={() => onChange(Object.fromEntries(counts.filter(([other]) => other !== name)))}
              >
                {`Remove the ${name}`}
              </Button>
            </div>
          ))}
          <ObjectAdder
            label="An object that it leaves"
            verb="Add it"
            onAdd={(name) => onChange({ [name]: 1, ...leaves })}
          />
        </div>
      )}
    </>
  );
}

/** Known answers that will not do, by name or pasted in any format. */
export function RuledOut({ not, onChange }: { not: string[]; onChange: (not: string[]) => void }): JSX.Element {
  const [pasted, setPasted] = useState('');
  const [problem, setProblem] = useState<string>();
  const add = (entry: string): void => onChange([...new Set([...not, entry])]);
  const addPasted = async (): Promise<void> => {
    try {
      const { shape, caveat } = await readPasted(pasted);
      add(formatRleBody(shape));
      setPasted('');
      setProblem(caveat);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setProblem(error.message);
    }
  };
  return (
    <>
      <ObjectAdder label="An answer that will not do" verb="Rule it out" onAdd={add} />
      {not.length > 0 && (
        <div className="button-group maker-ruled-out">
          <span className="field-label">Ruled out</span>
          {not.map((entry) => (
            <Button
              key={entry}
              icon={X}
              aria-label={`Allow ${entry} again`}
              onClick={() => onChange(not.filter((other) => other !== entry))}
            >
              {isRle(entry) ? entry : capitalised(entry)}
            </Button>
          ))}
        </div>
      )}
      <details className="disclosure">
        <summary>Rule out a pattern that has no name</summary>
        <div className="stack">
          <TextArea
            label="Its cells, in RLE or any other format"
            value={pasted}
            spellCheck={false}
            onChange={setPasted}
          />
          <div className="button-group">
            <Button
              unavailable={!pasted.trim()}
              data-unfinished={pasted.trim() ? 'Press “Rule out the pattern”, or empty its box.' : undefined}
              onClick={addPasted}
            >
              Rule out the pattern
            </Button>
          </div>
          {problem && (
            <p className="warning" role="alert">
              {problem}
            </p>
          )}
        </div>
      </details>
    </>
  );
}

function ObjectAdder({
  label,
  verb,
  onAdd,
}: {
  label: string;
  verb: string;
  onAdd: (name: string) => void;
}): JSX.Element {
  const [name, setName] = useState('');
  const add = (): void => {
    onAdd(name);
    setName('');
  };
  return (
    <div className="compose-fields">
      <Select
        label={label}
        options={[{ value: '', label: 'Choose…' }, ...OBJECT_OPTIONS]}
        value={name}
        onChange={setName}
      />
      <Button
        primary={name !== ''}
        unavailable={!name}
        data-unfinished={name ? `Press “${verb}” to use the ${name}.` : undefined}
        onClick={add}
      >
        {verb}
      </Button>
    </div>
  );
}
