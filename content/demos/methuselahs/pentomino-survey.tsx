import {
  Choice,
  Controls,
  describeIdentity,
  Feedback,
  type Identity,
  type Scene,
  SimulatorFrame,
  Stage,
  Thumbnail,
  useSimulation,
} from 'gliderbook/kit';
import { type JSX, useState } from 'react';
import { hasShownFate } from './fates.ts';
import { PlannedCamera } from './planned-camera.tsx';
import type { Shot } from './shots.ts';
import './methuselahs.css';

/** A run longer than this is played fast. */
const LONG_RUN = 100;

export interface Specimen {
  readonly letter: string;
  readonly scene: Scene;
  readonly fate: Extract<Identity, { lifespan: number }>;
  readonly shots: readonly Shot[];
}

/** All twelve pentominoes to run. A fate is filled in once the reader has seen it happen. */
export default function PentominoSurvey({ specimens }: { specimens: readonly Specimen[] }): JSX.Element {
  const [chosen, setChosen] = useState(0);
  const [seen, setSeen] = useState<readonly number[]>([]);
  const { letter, scene, fate, shots } = specimens[chosen] as Specimen;
  const { simulation, moment } = useSimulation(scene, { speed: fate.lifespan > LONG_RUN ? 120 : 4 });
  // For one render after a choice, the moment still belongs to the pentomino before.
  const isFinished = moment.boards[0].scene === scene && hasShownFate(fate, moment.generation);
  if (isFinished && !seen.includes(chosen)) setSeen([...seen, chosen]);

  const options = specimens.map((each, index) => ({
    value: index,
    label: (
      <>
        <b>{each.letter}</b> <Thumbnail cells={each.scene.cells} side={5} />
        <small data-seen={seen.includes(index) || undefined}>
          {seen.includes(index) ? `${each.fate.kind} at ${each.fate.lifespan}` : 'not yet run'}
        </small>
      </>
    ),
  }));

  return (
    <SimulatorFrame simulation={simulation} className="pentomino-survey">
      <PlannedCamera shots={shots} />
      <div className="split">
        <Choice quiet legend="Pentomino" options={options} value={chosen} onChange={setChosen} />
        <Stage locked title={`${letter}-pentomino`} />
      </div>
      <Controls locked />
      <Feedback lines={3}>
        <b>
          {seen.length} of {specimens.length} run.
        </b>{' '}
        {seen.includes(chosen) ? describeIdentity(fate) : `Will the ${letter} die or settle? Run it until you know.`}
      </Feedback>
    </SimulatorFrame>
  );
}
