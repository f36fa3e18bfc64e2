import { Choice } from 'gliderbook/kit';
import type { JSX } from 'react';
import type { Oscillator, Oscillators } from './oscillator.ts';

interface OscillatorChoiceProps {
  /** Shown only if it is given. */
  legend?: string;
  oscillators: Oscillators;
  chosen: Oscillator;
  onChoose: (oscillator: Oscillator) => void;
  /** Default: its name. */
  labelOf?: (oscillator: Oscillator, index: number) => string;
}

export function OscillatorChoice(props: OscillatorChoiceProps): JSX.Element {
  const { legend, oscillators, chosen, onChoose, labelOf } = props;
  return (
    <Choice
      legend={legend ?? 'Oscillator'}
      quiet={!legend}
      options={oscillators.map((each, index) => ({ value: index, label: labelOf?.(each, index) ?? each.name }))}
      value={oscillators.findIndex(({ name }) => name === chosen.name)}
      onChange={(index) => onChoose(oscillators[index] ?? chosen)}
    />
  );
}
