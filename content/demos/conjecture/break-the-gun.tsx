import {
  Board,
  type Box,
  type Cell,
  Controls,
  describeIdentity,
  difference,
  Feedback,
  isAlive,
  Marks,
  placeOf,
  type Scene,
  SimulatorFrame,
  Stage,
  useIdentity,
  useSimulation,
  withCells,
} from 'gliderbook/kit';
import { type JSX, useState } from 'react';
import './conjecture.css';

const closeUpOf = ({ x, y }: Cell): Box => ({ x: x - 4, y: y - 3, width: 9, height: 7 });
const FIRST_CLOSE_UP = closeUpOf({ x: 17, y: 9 });

/** One cell of a gun to change, and the engine's verdict. The close-up gives a finger cells that it can hit. */
export default function BreakTheGun({ scene }: { scene: Scene }): JSX.Element {
  const { simulation, moment } = useSimulation(scene, { speed: 30 });
  const [closeUp, setCloseUp] = useState(FIRST_CLOSE_UP);
  const { start, cells } = moment.boards[0];
  const changed = difference(start, scene.cells);
  const [change] = changed;
  const hasRun = moment.generation > 0n;
  const identity = useIdentity(change && hasRun ? start : null);

  // Each change is made to the whole gun, so there is never more than one. Choosing it again undoes it.
  // During a run the reader cannot see generation 0 to choose from, so a tap only brings it back.
  const switchCell = (cell: Cell): void => {
    if (hasRun || isAlive(changed, cell)) simulation.restore();
    else simulation.edit(withCells(scene.cells, [cell], !isAlive(scene.cells, cell)));
  };
  const marker = <Marks className="chosen" shape="tile" cells={changed} />;

  return (
    <SimulatorFrame simulation={simulation} className="break-gun">
      <Stage
        locked
        under={<rect className="break-gun-lens" {...closeUp} />}
        onPick={(cell) => {
          setCloseUp(closeUpOf(cell));
          switchCell(cell);
        }}
      >
        {marker}
      </Stage>
      <Controls locked />
      <div className="split">
        <div className="stage break-gun-close-up">
          <Board scene={{ ...scene, view: closeUp }} cells={cells} label="Close-up" onPick={switchCell}>
            {marker}
          </Board>
          <p className="readout">Close-up of the dashed box</p>
        </div>
        <Feedback lines={5}>
          {!change && 'The gun is whole. Tap one cell, on either board, to switch it.'}
          {change && `You ${isAlive(start, change) ? 'added' : 'removed'} the cell at ${placeOf(change)}. `}
          {change && !hasRun && 'Will the gun still fire? Press Play.'}
          {change && hasRun && (identity ? describeIdentity(identity) : 'Working it out…')}
        </Feedback>
      </div>
    </SimulatorFrame>
  );
}
