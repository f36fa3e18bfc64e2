import { Plus, X } from 'lucide-react';
import { useId } from 'react';
import { z } from 'zod';
import { FEWEST_OPTIONS, MOST_OPTIONS } from '../../../../src/exercises/kinds/choice/kind.ts';
import { Button } from '../../../ui/button.tsx';
import { Field } from '../../../ui/field.tsx';
import { defineForm } from '../form.ts';

export const choice = defineForm({
  kind: 'choice',
  purpose: 'Students choose one of your options.',
  own: z.object({ options: z.array(z.string()).default(['', '']), rightOption: z.int().optional() }),
  board: { isOptional: true },
  fault({ options, rightOption }) {
    if (options.some((option) => !option.trim())) return 'Fill in every option, or remove it.';
    if (rightOption === undefined) return 'Mark the right option.';
  },
  write: (form) => ({ options: form.options.map((option) => option.trim()), solution: { choice: form.rightOption } }),
  read: (_, { options, solution }) => ({ options, rightOption: solution?.choice }),
  Fields({ form: { options, rightOption }, onChange }) {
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
              <Field
                label={name}
                value={text}
                onChange={(typed) => onChange({ options: options.with(index, typed) })}
              />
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
  },
});
