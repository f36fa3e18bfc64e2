import {
  Button,
  CellLabels,
  Controls,
  countOf,
  Feedback,
  icons,
  Marks,
  Picture,
  patternOf,
  type Scene,
  SimulatorFrame,
  Stage,
  useSimulation,
} from 'gliderbook/kit';
import type { JSX } from 'react';
import type { Brood } from './copies.ts';
import './artificial-life.css';

interface FamilyTreeProps {
  scene: Scene;
  broods: readonly Brood[];
  /** Generations from one brood to the next. */
  round: number;
  /** Cells from a copy to each of its two children, along the diagonal. */
  stride: number;
}

/** Rows of the record are two cells apart, which makes it as tall as it is wide. */
const heightOf = (row: number): number => 2 * row + 2;

/** A replicator beside a record of where its copies stood, which gains a row with each round of copying. */
export default function FamilyTree({ scene, broods, round, stride }: FamilyTreeProps): JSX.Element {
  const last = broods.length - 1;
  const { simulation, moment } = useSimulation(scene, { speed: 12, length: last * round });
  const generation = Number(moment.generation);
  const past = broods.filter((brood) => brood.generation <= generation);
  const now = past.find((brood) => brood.generation === generation);
  const rows = past.map(({ shifts }, row) => shifts.map((shift) => ({ x: shift / stride, y: heightOf(row) })));
  const counts = rows.map(({ length }) => length).join(', ');

  return (
    <SimulatorFrame simulation={simulation} className="family-tree">
      <div className="stages">
        <Stage locked title="HighLife" />
        <div className="stage family-tree-record">
          <p className="stage-title">Copies, round by round</p>
          <Picture
            cells={patternOf(rows.flat())}
            view={{ x: -last - 1, y: 0, width: 2 * last + 5, height: 2 * last + 5 }}
            label={`The number of copies in each round so far: ${counts}.`}
          >
            <Marks className="accent" cells={now ? (rows.at(-1) ?? []) : []} />
            <CellLabels
              labels={rows.map(({ length }, row) => ({ cell: { x: last + 2.3, y: heightOf(row) }, text: length }))}
            />
          </Picture>
        </div>
      </div>
      <Controls locked>
        <Button icon={icons.FastForward} onClick={() => void simulation.step(BigInt(round - (generation % round)))}>
          Next round
        </Button>
      </Controls>
      <Feedback>
        {moment.playing && 'Each mark in the record is one whole copy.'}
        {!moment.playing &&
          now &&
          `Round ${rows.length - 1}: ${countOf(now.shifts.length, 'copy', 'copies')}, and nothing else.`}
        {!moment.playing &&
          !now &&
          (generation > last * round
            ? 'The record is full, but the copying goes on.'
            : 'Between rounds: the copies are being made.')}
      </Feedback>
    </SimulatorFrame>
  );
}
