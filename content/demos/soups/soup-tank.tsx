import {
  Button,
  Controls,
  icons,
  LIFE,
  type Scene,
  SimulatorFrame,
  Slider,
  Stage,
  soup,
  useSimulation,
} from 'gliderbook/kit';
import { type JSX, useMemo, useState } from 'react';
import { inPercent } from './estimate.ts';
import './soups.css';

const BOARD = { x: 0, y: 0, width: 80, height: 44 };
const STEP_PERCENT = 5;

/** A torus filled at random, as thickly as the reader likes. */
export default function SoupTank(): JSX.Element {
  const [seed, setSeed] = useState(1);
  const [percent, setPercent] = useState(50);
  const scene = useMemo(
    (): Scene => ({
      cells: soup(BOARD, seed, percent / 100),
      world: { rule: LIFE, edges: { kind: 'wrap', board: BOARD } },
      view: BOARD,
    }),
    [seed, percent],
  );
  const { simulation, moment } = useSimulation(scene, { speed: 60 });
  return (
    <SimulatorFrame simulation={simulation} className="soup-tank">
      <Stage />
      <Controls show={['speed']}>
        <Slider
          label="Alive at first"
          value={percent / STEP_PERCENT}
          max={100 / STEP_PERCENT}
          shown={`${percent}%`}
          spoken={`${percent}%`}
          onChange={(steps) => setPercent(steps * STEP_PERCENT)}
        />
      </Controls>
      <div className="control-row">
        <Button icon={icons.Shuffle} onClick={() => setSeed(seed + 1)}>
          Fill again
        </Button>
        <span className="soups-count">
          Alive now: {inPercent(moment.boards[0].cells.length / (BOARD.width * BOARD.height))}
        </span>
      </div>
    </SimulatorFrame>
  );
}
