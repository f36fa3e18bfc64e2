import { Controls, Feedback, Filmstrip, SimulatorFrame, Stage, useSimulation } from 'gliderbook/kit';
import { type JSX, useState } from 'react';
import type { Oscillators } from './oscillator.ts';
import { OscillatorChoice } from './oscillator-choice.tsx';
import './oscillators.css';

/** One whole period of an oscillator laid out frame by frame, with the frame that closes the loop. */
export default function PhaseFilmstrip({ oscillators }: { oscillators: Oscillators }): JSX.Element {
  const [chosen, setChosen] = useState(oscillators[0]);
  const { name, period, scene } = chosen;
  const { simulation, moment } = useSimulation(scene, { speed: 2, length: period });
  const generation = Number(moment.generation);

  return (
    <SimulatorFrame simulation={simulation} className="phase-filmstrip">
      <OscillatorChoice oscillators={oscillators} chosen={chosen} onChoose={setChosen} />
      <Stage locked />
      <Controls locked />
      <Filmstrip frames={period + 1} period={period} />
      <Feedback>
        The {name} has {period} phases.{' '}
        {moment.playing || generation < period
          ? 'The last frame repeats the first.'
          : `Generation ${generation} repeats generation ${generation % period}.`}
      </Feedback>
    </SimulatorFrame>
  );
}
