import {
  Button,
  Controls,
  difference,
  Feedback,
  icons,
  isAlive,
  Key,
  Marks,
  SimulatorFrame,
  Stage,
  useSimulation,
} from 'gliderbook/kit';
import { type JSX, useMemo, useState } from 'react';
import { describeTwins, FIRST_SEED, randomStart } from './twins.ts';
import './conway.css';

/** Two boards that are worked out separately from one start, with every disagreement marked. */
export default function TwinBoards(): JSX.Element {
  const [seed, setSeed] = useState(FIRST_SEED);
  const scene = useMemo(() => randomStart(seed), [seed]);
  const { simulation, moment } = useSimulation([scene, scene], { speed: 15, length: 100 });
  const [a, b = a] = moment.boards;
  const differing = difference(a.cells, b.cells);

  return (
    <SimulatorFrame simulation={simulation}>
      <div className="split">
        {['Board A', 'Board B'].map((title, board) => (
          <Stage
            key={title}
            board={board}
            title={title}
            describeCell={(cell, alive) => {
              const other = isAlive((board === 0 ? b : a).cells, cell);
              return `${alive ? 'live' : 'dead'}${alive === other ? '' : ', unlike the other board'}`;
            }}
            under={<Marks className="twin-difference" shape="tile" cells={differing} />}
          />
        ))}
      </div>
      <Key entries={[{ marks: [['twin-difference', 'tile']], text: 'the boards disagree here' }]} />
      <Controls>
        <div className="button-group">
          <Button icon={icons.Copy} unavailable={differing.length === 0} onClick={() => simulation.edit(a.cells, 1)}>
            Copy A to B
          </Button>
          <Button icon={icons.Shuffle} onClick={() => setSeed(seed + 1)}>
            New random start
          </Button>
        </div>
      </Controls>
      <Feedback>
        {moment.playing
          ? 'Each board is being worked out on its own. Pause to compare them.'
          : describeTwins(moment.generation, difference(a.start, b.start).length, differing.length)}
      </Feedback>
    </SimulatorFrame>
  );
}
