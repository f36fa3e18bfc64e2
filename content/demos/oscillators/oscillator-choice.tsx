import { Choice } from 'gliderbook/kit';
import type { JSX } from 'react';
import type { Oscillator, Oscillators } from './oscillator.ts';

interface OscillatorChoiceProps {
  legend: string;
  oscillators: Oscillators;
  chosen: Oscillator;
  onChoose: (oscillator: Oscillator) => void;
}

export function OscillatorChoice(props: OscillatorChoiceProps): JSX.Element {
  const { legend, oscillators, chosen, onChoose } = props;
  return (
    <Choice
      legend={legend}
      options={oscillators.map((each, index) => ({ value: index, label: each.name }))}
      value={oscillators.findIndex(({ name }) => name === chosen.name)}
      onChange={(index) => onChoose(oscillators[index] ?? chosen)}
    />
  );
}
