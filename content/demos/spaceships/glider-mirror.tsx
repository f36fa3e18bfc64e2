import {
  boundsOf,
  Choice,
  Controls,
  Feedback,
  Filmstrip,
  Key,
  type KeyEntry,
  Marks,
  type Scene,
  SimulatorFrame,
  Stage,
  useSimulation,
} from 'gliderbook/kit';
import { type JSX, useState } from 'react';
import { fits, type Side, tracingOf } from './mirror.ts';
import './spaceships.css';

const SIDES = (['as drawn', 'flipped over'] as const).map((side) => ({ value: side, label: side }));
const KEY: KeyEntry[] = [{ marks: [['glider-mirror-dot', 'dot']], text: 'a tracing of generation 0' }];

/** A tracing of generation 0, laid over each phase of a glider, that the reader can flip. */
export default function GliderMirror({ scene, period }: { scene: Scene; period: number }): JSX.Element {
  const { simulation, moment } = useSimulation(scene, { speed: 1, length: period });
  const [side, setSide] = useState<Side>('as drawn');
  const { cells } = moment.boards[0];
  const corner = boundsOf(cells) ?? scene.view;
  const fitting = fits(tracingOf(scene.cells, side), cells);
  const finding = side === 'as drawn' ? 'has the shape of generation 0' : 'is the mirror image of generation 0';

  return (
    <SimulatorFrame simulation={simulation} className="glider-mirror">
      <div className="split">
        <Stage locked>
          <g transform={`translate(${corner.x} ${corner.y})`}>
            <path className="glider-mirror-line" d="M-1 -1L4.5 4.5" />
            <g className="glider-mirror-tracing" data-flipped={side === 'flipped over' || undefined}>
              <Marks className="glider-mirror-dot" shape="dot" cells={tracingOf(scene.cells, 'as drawn')} />
            </g>
          </g>
        </Stage>
        <div className="stack">
          <Key entries={KEY} />
          <Choice legend="Tracing" options={SIDES} value={side} onChange={setSide} />
          <Feedback lines={2} tone={fitting && moment.generation > 0n && !moment.playing ? 'right' : undefined}>
            {moment.playing && 'Pause to compare the tracing with the glider.'}
            {!moment.playing && !fitting && `The tracing, ${side}, does not fit generation ${moment.generation}.`}
            {!moment.playing &&
              fitting &&
              (moment.generation === 0n
                ? 'The tracing was taken from this generation. Which others does it fit?'
                : `It fits. Generation ${moment.generation} ${finding}.`)}
          </Feedback>
        </div>
      </div>
      <Filmstrip frames={period + 1} />
      <Controls locked />
    </SimulatorFrame>
  );
}
