import type { JSX } from 'react';
import { MONTHS } from './calendar.ts';

/** A date as the reader has typed it so far. */
export interface TypedDate {
  readonly day: string;
  readonly month: number;
  readonly year: string;
}

export function DateFields({
  value,
  onChange,
}: {
  value: TypedDate;
  onChange: (value: TypedDate) => void;
}): JSX.Element {
  const digits = (field: 'day' | 'year', label: string, length: number): JSX.Element => (
    <label>
      <span className="field-label">{label}</span>
      <input
        className="text-input"
        inputMode="numeric"
        autoComplete="off"
        maxLength={length}
        value={value[field]}
        onChange={(event) => onChange({ ...value, [field]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <div className="doomsday-date">
      {digits('day', 'Day', 2)}
      <label>
        <span className="field-label">Month</span>
        <select
          className="text-input"
          value={value.month}
          onChange={(event) => onChange({ ...value, month: Number(event.currentTarget.value) })}
        >
          {MONTHS.map((name, index) => (
            <option key={name} value={index + 1}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {digits('year', 'Year', 4)}
    </div>
  );
}
