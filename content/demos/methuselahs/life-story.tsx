import {
  Button,
  Controls,
  Feedback,
  ObjectOutlines,
  Plot,
  type Scene,
  SimulatorFrame,
  Stage,
  useNamedObjects,
  useSimulation,
} from 'gliderbook/kit';
import { type JSX, useState } from 'react';
import type { Landmark } from './landmarks.ts';
import { PlannedCamera } from './planned-camera.tsx';
import type { Shot } from './shots.ts';
import './methuselahs.css';

interface LifeStoryProps {
  scene: Scene;
  speed: number;
  /** Of the whole timeline. They come from the build, so the plot is there at once, and in print. */
  populations: readonly number[];
  landmarks: readonly Landmark[];
  /** The generation at which to ring the gliders. */
  firstGlider?: number;
  shots: readonly Shot[];
}

/** The whole of a long run, on a timeline linked to its population, with jumps to its landmarks. */
export default function LifeStory({
  scene,
  speed,
  populations,
  landmarks,
  firstGlider,
  shots,
}: LifeStoryProps): JSX.Element {
  const { simulation, moment } = useSimulation(scene, { speed, length: populations.length - 1 });
  const [awaited, setAwaited] = useState<number | null>(null);
  const reached = moment.boards[0].populations;
  const pausedAt = moment.playing ? null : Number(moment.generation);
  const landmark = landmarks.find(({ generation }) => generation === pausedAt);
  const objects = useNamedObjects(pausedAt === firstGlider ? moment.boards[0].cells : null, scene.world) ?? [];

  // A first jump far ahead has to run every generation on the way.
  const seek = async (generation: number): Promise<void> => {
    setAwaited(generation >= reached.length ? generation : null);
    await simulation.seek(BigInt(generation));
    setAwaited((latest) => (latest === generation ? null : latest));
  };

  return (
    <SimulatorFrame simulation={simulation} className="life-story">
      <PlannedCamera shots={shots} />
      <Stage locked under={<ObjectOutlines objects={objects.filter(({ name }) => name === 'glider')} />} />
      <Controls locked show={['timeline', 'speed']} />
      <Plot
        yLabel="Population"
        series={[{ name: 'Population', values: reached.length > populations.length ? reached : populations }]}
        end={Number(moment.end)}
        cursor={awaited ?? Number(moment.generation)}
        onSeek={(generation) => void seek(generation)}
      />
      <fieldset className="life-story-landmarks" aria-label="Jump to a landmark">
        {landmarks.map((each) => (
          <Button key={each.name} aria-pressed={each === landmark} onClick={() => void seek(each.generation)}>
            {each.name}
          </Button>
        ))}
      </fieldset>
      <Feedback>
        {awaited === null
          ? (landmark?.remark ?? 'Drag along the plot, or jump to a landmark.')
          : 'Running every generation on the way…'}
      </Feedback>
    </SimulatorFrame>
  );
}
