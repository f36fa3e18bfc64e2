import { Button, Controls, Feedback, icons, Marks, SimulatorFrame, Stage, useSimulation } from 'gliderbook/kit';
import { type JSX, useState } from 'react';
import { NumberGuess } from './number-guess.tsx';
import type { Oscillator, Oscillators } from './oscillator.ts';
import { OscillatorChoice } from './oscillator-choice.tsx';
import { describeDifference, describePeriodGuess } from './period-guess.ts';
import './oscillators.css';

/** Unnamed oscillators to step through and time. Checking a guess takes the board to that generation. */
export default function GuessThePeriod({ oscillators }: { oscillators: Oscillators }): JSX.Element {
  const [chosen, setChosen] = useState(oscillators[0]);
  const [guess, setGuess] = useState<number | null>(null);
  const [solved, setSolved] = useState<readonly string[]>([]);
  const [ghost, setGhost] = useState(false);
  const { simulation, moment } = useSimulation(chosen.scene, { speed: 2 });
  const { start, cells } = moment.boards[0];

  const choose = (oscillator: Oscillator): void => {
    setChosen(oscillator);
    setGuess(null);
  };
  const check = (generations: number): void => {
    setGuess(generations);
    if (generations === chosen.period) setSolved([...solved, chosen.name]);
    void simulation.seek(BigInt(generations));
  };
  const labelOf = ({ name }: Oscillator, index: number): string =>
    String.fromCharCode(65 + index) + (solved.includes(name) ? ' ✓' : '');

  return (
    <SimulatorFrame simulation={simulation} className="guess-the-period">
      <OscillatorChoice
        legend="Oscillator"
        oscillators={oscillators}
        chosen={chosen}
        onChoose={choose}
        labelOf={labelOf}
      />
      <Stage locked under={ghost && <Marks className="period-ghost" shape="tile" cells={start} />}>
        {ghost && <Marks className="period-ghost-outline" shape="tile" cells={start} />}
      </Stage>
      <Controls locked />
      <div className="control-row period-tools">
        <div className="period-comparison">
          <Button icon={icons.SquareDashed} aria-pressed={ghost} onClick={() => setGhost(!ghost)}>
            Outline generation 0
          </Button>
          <span className="field-label" role="status">
            {ghost && !moment.playing && describeDifference(start, cells)}
          </span>
        </div>
        <NumberGuess key={chosen.name} label="Its period is" action="Check" onGuess={check} />
      </div>
      <Feedback tone={guess === null ? undefined : guess === chosen.period ? 'right' : 'wrong'} lines={2}>
        {guess === null
          ? 'Step until you think that generation 0 has come back, then give the period.'
          : describePeriodGuess(chosen, guess)}
      </Feedback>
    </SimulatorFrame>
  );
}
