import { NumberField } from 'gliderbook/kit';
import { type JSX, useState } from 'react';
import { LAST_SEED } from './census.ts';

interface SeedFieldProps {
  label: string;
  seed: number;
  onChange: (seed: number) => void;
}

/** A typed seed. While the field holds something else, it is flagged and the last seed stands. */
export function SeedField({ label, seed, onChange }: SeedFieldProps): JSX.Element {
  const [spoilt, setSpoilt] = useState<number | null>(null);
  return (
    <NumberField
      label={label}
      value={spoilt === seed ? undefined : seed}
      min={1}
      max={LAST_SEED}
      onChange={(typed) => {
        setSpoilt(typed === undefined ? seed : null);
        if (typed !== undefined && typed !== seed) onChange(typed);
      }}
    />
  );
}
