import {
  type Box,
  Controls,
  type Edges,
  formatNumber,
  LIFE,
  Marks,
  type Pattern,
  PLANE,
  SimulatorFrame,
  Stage,
  translate,
  useSimulation,
} from 'gliderbook/kit';
import { type JSX, useMemo } from 'react';
import { areaOf, cellsNear, ledgerFor, type StepCost } from './costs.ts';
import './infinite-board.css';

const BOARD: Box = { x: 0, y: 0, width: 8, height: 8 };
const VIEW: Box = { x: -1, y: -1, width: 18, height: 18 };
const LENGTH = 44;

const KINDS: { title: string; edges: Edges; judged: (work: StepCost) => number }[] = [
  { title: 'Dead edges', edges: { kind: 'dead', board: BOARD }, judged: () => areaOf(BOARD) },
  { title: 'Torus', edges: { kind: 'wrap', board: BOARD }, judged: () => areaOf(BOARD) },
  { title: 'Growing array', edges: PLANE, judged: ({ array }) => areaOf(array) },
  { title: 'Set of live cells', edges: PLANE, judged: ({ near }) => near },
];

/** One glider in four programs that keep step, with the cells that each has to judge. */
export default function FourEdges({ glider }: { glider: Pattern }): JSX.Element {
  const start = useMemo(() => translate(glider, 1, 1), [glider]);
  const scenes = KINDS.map(({ edges }) => ({ cells: start, world: { rule: LIFE, edges }, view: VIEW }));
  const { simulation, moment } = useSimulation(scenes, { speed: 6, length: LENGTH });
  const ledger = useMemo(() => ledgerFor(start, BOARD), [start])(Number(moment.generation));
  const now = ledger.at(-1) as StepCost;
  const shading = [
    <rect key="dead" className="four-edges-judged" {...BOARD} />,
    <rect key="wrap" className="four-edges-judged" {...BOARD} />,
    <rect key="array" className="four-edges-judged four-edges-array" {...now.array} />,
    <Marks key="set" className="four-edges-judged" shape="tile" cells={cellsNear(moment.boards[3]?.cells ?? [])} />,
  ];

  return (
    <SimulatorFrame simulation={simulation} className="four-edges">
      <div className="four-edges-boards">
        {KINDS.map(({ title, judged }, index) => (
          <div key={title}>
            <Stage board={index} title={title} locked under={shading[index]} />
            <dl className="four-edges-cost" aria-label={`${title}: cells judged`}>
              <dt>Cells to judge</dt>
              <dd>{formatNumber(judged(now))}</dd>
              <dt>Judged so far</dt>
              <dd>{formatNumber(ledger.slice(0, -1).reduce((sum, work) => sum + judged(work), 0))}</dd>
            </dl>
          </div>
        ))}
      </div>
      <Controls show={['timeline']} locked>
        <p className="readout">
          <span>
            Generation <b>{formatNumber(moment.generation)}</b>
          </span>
        </p>
      </Controls>
    </SimulatorFrame>
  );
}
