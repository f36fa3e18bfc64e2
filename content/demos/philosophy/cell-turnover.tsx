import {
  type Cell,
  Choice,
  Controls,
  capitalised,
  countOf,
  Feedback,
  isAlive,
  Key,
  type KeyEntry,
  Marks,
  type Scene,
  SimulatorFrame,
  Stage,
  useSimulation,
} from 'gliderbook/kit';
import { type JSX, useState } from 'react';
import { turnoverAt } from './turnover.ts';
import './philosophy.css';

interface Subject {
  readonly name: string;
  readonly scene: Scene;
}

const LIVE = ['live', 'square'] as const;
const KEY: KeyEntry[] = [
  { marks: [['turnover-home', 'tile']], text: 'starting square' },
  { marks: [LIVE, ['turnover-unbroken', 'diamond']], text: 'live without a break' },
  { marks: [LIVE, ['turnover-relit', 'dot']], text: 'died, and was relit' },
];

/** Marks a pattern's first cells, and shows which of them have stayed live ever since. */
export default function CellTurnover({ subjects }: { subjects: readonly Subject[] }): JSX.Element {
  const [chosen, setChosen] = useState(0);
  const { simulation, moment } = useSimulation((subjects[chosen] as Subject).scene, { speed: 1, length: 12 });
  const { start } = moment.boards[0];
  const { unbroken, relit, fresh } = turnoverAt(start, Number(moment.generation));

  const describeCell = (cell: Cell, alive: boolean): string => {
    if (!isAlive(start, cell)) return alive ? 'live, on a new square' : 'dead';
    if (!alive) return 'dead, on a starting square';
    return isAlive(unbroken, cell) ? 'live without a break' : 'live, relit';
  };

  return (
    <SimulatorFrame simulation={simulation}>
      <Stage locked describeCell={describeCell} under={<Marks className="turnover-home" shape="tile" cells={start} />}>
        <Marks className="turnover-unbroken" shape="diamond" cells={unbroken} />
        <Marks className="turnover-relit" shape="dot" cells={relit} />
      </Stage>
      <Key entries={KEY} />
      <Controls locked>
        <Choice
          legend="Follow a"
          options={subjects.map(({ name }, value) => ({ value, label: capitalised(name) }))}
          value={chosen}
          onChange={setChosen}
        />
      </Controls>
      <Feedback>
        {moment.playing
          ? 'Watch the diamonds, or pause for a count.'
          : `Live without a break: ${unbroken.length} of the first ${countOf(start.length, 'cell')}. Relit: ${relit.length}. On new squares: ${fresh.length}.`}
      </Feedback>
    </SimulatorFrame>
  );
}
