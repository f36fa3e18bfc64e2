import {
  Board,
  Choice,
  Controls,
  type Scene,
  SimulatorFrame,
  Stage,
  samePattern,
  useSimulation,
  withCells,
} from 'gliderbook/kit';
import { type JSX, useMemo, useState } from 'react';
import { type RuleName, sown } from './rival-rules.ts';
import './artificial-life.css';

const ALWAYS_SHOWN: RuleName[] = ['Life', 'HighLife', 'Seeds'];
const FOURTH_RULES: RuleName[] = ['Maze', 'Day & Night', 'Parity'];

interface Seed {
  label: string;
  /** The seed, on the pad. */
  scene: Scene;
}

/** One seed, chosen or drawn, on four boards that keep step under different rules. */
export default function OneSeed({ seeds }: { seeds: readonly [Seed, ...Seed[]] }): JSX.Element {
  const pad = seeds[0].scene;
  const [seed, setSeed] = useState(pad.cells);
  const [fourth, setFourth] = useState<RuleName>('Maze');
  const scenes = useMemo(() => [...ALWAYS_SHOWN, fourth].map((name) => sown(seed, name)), [seed, fourth]);
  const { simulation } = useSimulation(scenes, { speed: 6, length: 120 });
  const chosen = seeds.findIndex(({ scene }) => samePattern(scene.cells, seed));

  return (
    <SimulatorFrame simulation={simulation} className="one-seed">
      <div className="stages">
        {[...ALWAYS_SHOWN, fourth].map((name, board) => (
          <Stage key={name} locked board={board} title={name} />
        ))}
      </div>
      <Controls locked />
      <div className="one-seed-sowing">
        <Board
          scene={pad}
          cells={seed}
          label="The seed, which starts all four boards"
          onPaint={(touched, alive) => setSeed((cells) => withCells(cells, touched, alive))}
        />
        <div className="stack">
          <Choice
            legend="Seed"
            options={seeds.map(({ label }, value) => ({ value, label }))}
            value={chosen < 0 ? null : chosen}
            onChange={(index) => setSeed(seeds[index]?.scene.cells ?? [])}
          />
          <Choice
            legend="Fourth rule"
            options={FOURTH_RULES.map((value) => ({ value, label: value }))}
            value={fourth}
            onChange={setFourth}
          />
        </div>
      </div>
    </SimulatorFrame>
  );
}
