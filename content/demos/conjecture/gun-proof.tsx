import {
  after,
  Button,
  Controls,
  countOf,
  Feedback,
  formatNumber,
  icons,
  isAlive,
  Key,
  type KeyEntry,
  Marks,
  type Pattern,
  type Scene,
  SimulatorFrame,
  Stage,
  useSimulation,
  without,
} from 'gliderbook/kit';
import { type JSX, useMemo } from 'react';
import './conjecture.css';

const KEY: KeyEntry[] = [
  { marks: [['live', 'square']], text: 'live on both boards' },
  {
    marks: [
      ['gun-proof-ring', 'ring'],
      ['warm', 'small'],
    ],
    text: 'live only on the later one',
  },
];
const PERIODS_IN_VIEW = 3;

/** A gun beside itself one period later, with the difference between the two picked out. */
export default function GunProof({ scene, period }: { scene: Scene; period: number }): JSX.Element {
  const scenes = useMemo(
    () => [scene, { cells: after(scene.cells, period), world: scene.world, view: scene.view, firstGeneration: period }],
    [scene, period],
  );
  const { simulation, moment } = useSimulation(scenes, { speed: 8, length: PERIODS_IN_VIEW * period });
  const [now, later = now] = moment.boards;
  const [extra, lost] = [without(later.cells, now.cells), without(now.cells, later.cells)];
  const laterGeneration = moment.generation + BigInt(period);

  return (
    <SimulatorFrame simulation={simulation}>
      <div className="split">
        <Stage locked title="Now" />
        <Stage
          locked
          board={1}
          title={`${period} generations later`}
          describeCell={(cell, alive) => (isAlive(extra, cell) ? 'live only on this board' : alive ? 'live' : 'dead')}
        >
          <Marks className="warm" cells={extra} />
          <Ring around={extra} />
        </Stage>
      </div>
      <Key entries={KEY} />
      <Controls locked show={['timeline']}>
        <Button icon={icons.FastForward} onClick={() => void simulation.step(BigInt(period))}>
          {`Skip ${period}`}
        </Button>
      </Controls>
      <Feedback lines={2}>
        {moment.playing
          ? 'Watch the ringed cells. Do they ever turn back?'
          : `Generation ${formatNumber(laterGeneration)} is generation ${formatNumber(moment.generation)} with ${countOf(extra.length, 'cell')} added and ${lost.length || 'none'} taken away.`}
      </Feedback>
    </SimulatorFrame>
  );
}

function Ring({ around }: { around: Pattern }): JSX.Element {
  const mean = (axis: 'x' | 'y'): number => around.reduce((sum, cell) => sum + cell[axis], 0) / around.length + 0.5;
  return <circle className="gun-proof-ring" cx={mean('x')} cy={mean('y')} r={2.8} />;
}
