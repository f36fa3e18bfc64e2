import { type ComponentProps, type JSX, useState } from 'react';
import { NumberField } from './number-field.tsx';

interface TextAreaProps extends Omit<ComponentProps<'textarea'>, 'onChange'> {
  label: string;
  onChange: (text: string) => void;
}

export function TextArea({ label, onChange, ...area }: TextAreaProps): JSX.Element {
  return (
    <label className="field">
      <span className="field-label">{label}</span>
      <textarea className="text-input" rows={2} {...area} onChange={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

interface SelectProps<Value> {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Select<Value extends string>({ label, options, value, onChange }: SelectProps<Value>): JSX.Element {
  return (
    <label className="field">
      <span className="field-label">{label}</span>
      <select className="text-input" value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Switch(props: { on: boolean; onChange: (on: boolean) => void; children: string }): JSX.Element {
  return (
    <label className="check-field">
      <input type="checkbox" checked={props.on} onChange={(event) => props.onChange(event.currentTarget.checked)} />
      {props.children}
    </label>
  );
}

interface TicksProps<Value> {
  legend: string;
  options: readonly { value: Value; label: string }[];
  ticked: readonly Value[];
  onChange: (ticked: Value[]) => void;
}

/** Any number of a few options, as chips. */
export function Ticks<Value extends string>({ legend, options, ticked, onChange }: TicksProps<Value>): JSX.Element {
  const toggle = (value: Value): void =>
    onChange(options.map((option) => option.value).filter((each) => ticked.includes(each) !== (each === value)));
  return (
    <fieldset className="field-group button-group">
      <legend className="field-label">{legend}</legend>
      {options.map(({ value, label }) => (
        <label key={value} className="button">
          <input type="checkbox" checked={ticked.includes(value)} onChange={() => toggle(value)} />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

interface NeededNumberProps {
  label: string;
  value: number;
  onChange: (value: number) => void;
  min: number;
  max: number;
  decimal?: boolean;
}

/** A number that cannot be left out. While the field holds none that will do, it says which one stands. */
export function NeededNumber({ value, onChange, ...field }: NeededNumberProps): JSX.Element {
  const [spoiltAt, setSpoiltAt] = useState<number>();
  const spoilt = spoiltAt === value;
  return (
    <div>
      <NumberField
        {...field}
        value={spoilt ? undefined : value}
        onChange={(typed) => {
          setSpoiltAt(typed === undefined ? value : undefined);
          if (typed !== undefined) onChange(typed);
        }}
      />
      {spoilt && (
        <p className="field-fault" role="status">
          For now it is {value}.
        </p>
      )}
    </div>
  );
}

/** What is on screen but has not reached the form would be dropped without a word, so it stops the save. */
export function halfTypedIn(root: HTMLElement | null): string | undefined {
  const control = root?.querySelector<HTMLElement>('[aria-invalid="true"]:not(.cell-entry *), [data-unfinished]');
  if (!control) return;
  for (const details of root?.querySelectorAll('details') ?? []) details.open ||= details.contains(control);
  control.focus();
  return control.dataset.unfinished ?? `“${control.closest('label')?.textContent}” cannot take that number.`;
}
