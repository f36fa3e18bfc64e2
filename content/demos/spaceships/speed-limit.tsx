import {
  after,
  type Cell,
  CellLabels,
  Controls,
  Feedback,
  isAlive,
  Key,
  type KeyEntry,
  LIFE_ON_PLANE,
  listOf,
  Marks,
  type Pattern,
  Picture,
  parsePicture,
  type Scene,
  SimulatorFrame,
  Stage,
  sameCell,
  useSimulation,
  withCells,
} from 'gliderbook/kit';
import { type JSX, useState } from 'react';
import { AHEAD, type Attempt, attemptOf, BEHIND, diagonalsAhead, FRONT_VIEW, LETTERED } from './front.ts';
import './spaceships.css';

const SCENE: Scene = { cells: parsePicture('....\n..OO\n..O.'), world: LIFE_ON_PLANE, view: FRONT_VIEW };
const KEY: KeyEntry[] = [{ marks: [['speed-limit-behind', 'tile']], text: 'on or behind the front' }];
const SHADING = <Marks className="speed-limit-behind" shape="tile" cells={BEHIND} />;

/** The reader draws behind a diagonal front, and tries in vain to reach two diagonals ahead in two generations. */
export default function SpeedLimit(): JSX.Element {
  const { simulation, moment } = useSimulation(SCENE, { speed: 1, length: 2 });
  const [refused, setRefused] = useState(false);
  const { start, cells } = moment.boards[0];
  const attempt = attemptOf(start);

  const toggle = (cell: Cell): void => {
    const ahead = diagonalsAhead(cell) > 0;
    setRefused(ahead);
    if (!ahead) simulation.edit(withCells(start, [cell], !isAlive(start, cell)));
  };
  const describeCell = (cell: Cell, alive: boolean): string => {
    const letter = Object.entries(LETTERED).find(([, each]) => sameCell(each, cell))?.[0];
    return [letter, alive ? 'live' : 'dead', isAlive(AHEAD, cell) && 'ahead of the front'].filter(Boolean).join(', ');
  };

  return (
    <SimulatorFrame simulation={simulation} className="speed-limit">
      <div className="split">
        <Stage locked onPick={toggle} under={SHADING} describeCell={describeCell}>
          <Letters cells={cells} />
        </Stage>
        <div className="stack">
          <div className="stages">
            {[1, 2].map((generation) => (
              <div key={generation} className="stage">
                <p className="stage-title">Generation {generation}</p>
                <Picture cells={after(start, generation)} view={FRONT_VIEW} under={SHADING}>
                  <Letters cells={after(start, generation)} />
                </Picture>
              </div>
            ))}
          </div>
          <Key entries={KEY} />
          <Feedback lines={3} tone={refused ? 'wrong' : undefined}>
            {refused ? 'That cell is ahead of the front, so it must start dead.' : describeAttempt(attempt)}
          </Feedback>
        </div>
      </div>
      <Controls locked />
    </SimulatorFrame>
  );
}

function Letters({ cells }: { cells: Pattern }): JSX.Element {
  const labels = Object.entries(LETTERED).map(([text, cell]) => ({
    cell,
    text,
    className: isAlive(cells, cell) ? 'on-live' : undefined,
  }));
  return (
    <>
      <Marks className="chosen" shape="tile" cells={[LETTERED.X]} />
      <CellLabels labels={labels} />
    </>
  );
}

function describeAttempt({ parents, crowd }: Attempt): string {
  if (parents.includes('A') && parents.includes('B')) {
    return `A and B are both born. But C then has ${crowd} live neighbours, so it dies of overpopulation, and X is one short.`;
  }
  const live =
    parents.length === 0 ? 'none of them is' : `only ${listOf(parents)} ${parents.length > 1 ? 'are' : 'is'}`;
  return `X needs A, B and C all live in generation 1, and ${live}.`;
}
