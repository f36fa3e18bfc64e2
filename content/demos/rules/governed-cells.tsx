import {
  type CellFate,
  Controls,
  cellsIn,
  countOf,
  explain,
  Feedback,
  isLiveRow,
  Marks,
  OUTCOMES,
  RulesTable,
  type Scene,
  SimulatorFrame,
  Stage,
  useSimulation,
} from 'gliderbook/kit';
import { type JSX, useState } from 'react';
import './rules.css';

/** Point at a row of the rules table, and every cell that it governs lights up. */
export default function GovernedCells({ scene }: { scene: Scene }): JSX.Element {
  const { simulation, moment } = useSimulation(scene, { speed: 1 });
  const [chosen, setChosen] = useState<CellFate>('born');
  const [pointedAt, setPointedAt] = useState<CellFate | null>(null);
  const row = pointedAt ?? chosen;
  const { cells, world } = moment.boards[0];
  const governed = explain(cells, cellsIn(scene.view), world)
    .filter(({ fate }) => fate === row)
    .map(({ cell }) => cell);

  return (
    <SimulatorFrame simulation={simulation}>
      <div className="split">
        <Stage
          layers={['counts']}
          under={<Marks className="governed" shape="tile" cells={governed} />}
          describeCell={(cell, alive) =>
            `${alive ? 'live' : 'dead'}, ${explain(cells, [cell], world).map(({ fate }) => OUTCOMES[fate])}`
          }
        >
          {isLiveRow(row) && <Marks className="governed-outline" cells={governed} />}
        </Stage>
        <div className="stack">
          <RulesTable rule={world.rule} active={row} onChoose={setChosen} onPoint={setPointedAt} />
          <Feedback>
            {moment.playing
              ? 'Pause to count the cells in this row.'
              : `The row “${OUTCOMES[row]}” governs ${countOf(governed.length, 'cell')} in this picture.`}
          </Feedback>
        </div>
      </div>
      <Controls />
    </SimulatorFrame>
  );
}
