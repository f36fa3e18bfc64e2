import {
  type Cell,
  Controls,
  countOf,
  Feedback,
  intersection,
  isAlive,
  Key,
  type KeyEntry,
  Marks,
  SimulatorFrame,
  Stage,
  useSimulation,
  without,
} from 'gliderbook/kit';
import { type JSX, useMemo, useState } from 'react';
import { type Oscillators, partsOf } from './oscillator.ts';
import { OscillatorChoice } from './oscillator-choice.tsx';
import './oscillators.css';

const KEY: KeyEntry[] = [
  { marks: [['stator', 'square']], text: 'stator' },
  { marks: [['rotor-live', 'ring']], text: 'rotor, live now' },
  { marks: [['rotor-dead', 'dot']], text: 'rotor, dead now' },
];

/** An oscillator with the cells that never change drawn square, and those that do drawn round. */
export default function RotorAndStator({ oscillators }: { oscillators: Oscillators }): JSX.Element {
  const [chosen, setChosen] = useState(oscillators[0]);
  const { simulation, moment } = useSimulation(chosen.scene, { speed: 2 });
  const { cells } = moment.boards[0];
  const { stator, rotor } = useMemo(() => partsOf(chosen), [chosen]);

  const describeCell = (cell: Cell, alive: boolean): string => {
    const part = isAlive(stator, cell) ? ', stator' : isAlive(rotor, cell) ? ', rotor' : '';
    return (alive ? 'live' : 'dead') + part;
  };

  return (
    <SimulatorFrame simulation={simulation} className="rotor-and-stator">
      <OscillatorChoice oscillators={oscillators} chosen={chosen} onChoose={setChosen} />
      <Stage bare locked describeCell={describeCell}>
        <Marks className="stator" cells={stator} />
        <Marks className="rotor-live" shape="ring" cells={intersection(rotor, cells)} />
        <Marks className="rotor-dead" shape="dot" cells={without(rotor, cells)} />
      </Stage>
      <Key entries={KEY} />
      <Controls locked />
      <Feedback>
        The {chosen.name} has a rotor of {countOf(rotor.length, 'cell')} and{' '}
        {stator.length > 0 ? `a stator of ${countOf(stator.length, 'cell')}` : 'no stator'}.
      </Feedback>
    </SimulatorFrame>
  );
}
