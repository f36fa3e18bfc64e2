import {
  Controls,
  type Layer,
  mayMoveByItself,
  memoryFor,
  parsePicture,
  SimulatorFrame,
  Stage,
  sceneOf,
  useSimulation,
} from 'gliderbook/kit';
import type { JSX } from 'react';

const WORD = [
  'OO...............OOO.........',
  'OO........OO....OO.OO........',
  'OO........OO....OO...........',
  'OO..............OO...........',
  'OO.......OOO..OOOOOO....OOOO.',
  'OO........OO....OO.....OO..OO',
  'OO........OO....OO.....OO..OO',
  'OO........OO....OO.....OOOOOO',
  'OO........OO....OO.....OO....',
  'OO........OO....OO.....OO...O',
  'OOOOOOO..OOOO...OO......OOOO.',
];
const SCENE = sceneOf(parsePicture(WORD.join('\n')), { size: [45, 27] });
const LAYERS: Layer[] = ['age'];

/** A board that starts to run as soon as the reader lets go of a stroke. */
export default function ScribbleBoard(): JSX.Element {
  const { simulation } = useSimulation(SCENE, { speed: 8, memory: memoryFor(LAYERS) });
  const letGo = (): void => {
    if (mayMoveByItself()) simulation.play();
  };
  return (
    <SimulatorFrame simulation={simulation}>
      <Stage layers={LAYERS} onStrokeEnd={letGo} />
      <Controls show={['edit', 'speed']} />
    </SimulatorFrame>
  );
}
