import {
  Board,
  CellLabels,
  DemoFrame,
  describeFate,
  type Explanation,
  explain,
  Feedback,
  icons,
  livesOn,
  Marks,
  Picture,
  parsePicture,
  RulesTable,
  sceneOf,
  withCells,
} from 'gliderbook/kit';
import { type JSX, useState } from 'react';
import './rules.css';

const SCENE = sceneOf(parsePicture('O..\n.OO\n...'), { size: [3, 3], at: { x: 0, y: 0 } });
const MIDDLE = { x: 1, y: 1 };

/** A cell and its eight neighbours to toggle, beside the row of the rules table that they select. */
export default function OneCell(): JSX.Element {
  const [cells, setCells] = useState(SCENE.cells);
  const { rule } = SCENE.world;
  const why = explain(cells, [MIDDLE], SCENE.world)[0] as Explanation;
  const count = why.liveNeighbours.length;
  const liveNext = livesOn(rule, why.alive, count);

  return (
    <DemoFrame className="one-cell">
      <div className="split">
        <div className="before-and-after">
          <p className="stage-title">Now</p>
          <Board
            scene={SCENE}
            cells={cells}
            label="A cell and its eight neighbours"
            onPaint={(touched, alive) => setCells((now) => withCells(now, touched, alive))}
          >
            <CellLabels labels={[{ cell: MIDDLE, text: count, className: why.alive ? 'on-live' : undefined }]} />
            <Marks className="chosen" shape="tile" cells={[MIDDLE]} />
          </Board>
          <icons.MoveRight aria-hidden />
          <p className="stage-title">Next</p>
          <Picture
            cells={liveNext ? [MIDDLE] : []}
            view={{ ...MIDDLE, width: 1, height: 1 }}
            label={`The middle cell, ${liveNext ? 'live' : 'dead'}`}
          >
            <Marks className="chosen" shape="tile" cells={[MIDDLE]} />
          </Picture>
        </div>
        <RulesTable rule={rule} active={why.fate} />
      </div>
      <Feedback>The middle cell {describeFate(why, rule)}.</Feedback>
    </DemoFrame>
  );
}
