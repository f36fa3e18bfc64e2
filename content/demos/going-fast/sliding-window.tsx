import { POWERS_OF_TWO, TEN_AND_ONES, tableFor } from 'gliderbook/algorithms';
import {
  Board,
  type Cell,
  CellLabels,
  Choice,
  cellsIn,
  DemoFrame,
  Feedback,
  grow,
  isAlive,
  Marks,
  Picture,
  type Scene,
  Slider,
  withCells,
} from 'gliderbook/kit';
import { type JSX, useMemo, useState } from 'react';
import './going-fast.css';

const KERNELS = [
  { label: 'Ten and ones', weights: TEN_AND_ONES, columns: 10, rows: 2 },
  { label: 'Powers of two', weights: POWERS_OF_TWO, columns: 32, rows: 16 },
] as const;

/** A window of nine weights slides over a board, and their sum picks one entry of a table. */
export default function SlidingWindow({ scene }: { scene: Scene }): JSX.Element {
  const places = cellsIn(grow(scene.view, -1));
  const [cells, setCells] = useState(scene.cells);
  const [place, setPlace] = useState(places.length >> 1);
  const [chosen, choose] = useState<0 | 1>(0);
  const { weights, columns, rows } = KERNELS[chosen];
  const table = useMemo(() => tableFor(weights), [weights]);

  const middle = places[place] as Cell;
  const frame = grow({ ...middle, width: 1, height: 1 }, 1);
  const inWindow = cellsIn(frame).map((cell, at) => ({
    cell,
    text: weights[at] as number,
    live: isAlive(cells, cell),
  }));
  const terms = inWindow.filter(({ live }) => live).map(({ text }) => text);
  const sum = terms.reduce((total, weight) => total + weight, 0);
  const view = { x: 0, y: 0, width: columns, height: rows };
  const entries = cellsIn(view).slice(0, table.length);

  return (
    <DemoFrame className="sliding-window">
      <div className="control-row">
        <Choice
          legend="Kernel"
          options={KERNELS.map(({ label }, value) => ({ value: value as 0 | 1, label }))}
          value={chosen}
          onChange={choose}
        />
        <Slider
          label="Window"
          value={place}
          max={places.length - 1}
          spoken={`Row ${middle.y + 1}, column ${middle.x + 1}`}
          onChange={setPlace}
        />
      </div>
      <div className="split">
        <Board
          scene={scene}
          cells={cells}
          label="A board under the window"
          onPaint={(touched, alive) => setCells((now) => withCells(now, touched, alive))}
          under={<rect className="spotlight" {...frame} />}
        >
          <CellLabels labels={inWindow.map((each) => ({ ...each, className: each.live ? 'on-live' : undefined }))} />
          <rect className="chosen" {...frame} />
        </Board>
        <div className="sliding-window-table">
          <p className="stage-title">The table: {table.length} entries</p>
          <Picture
            cells={entries.filter((_, at) => table[at])}
            view={view}
            label={`${table.filter(Boolean).length} of the entries say live.`}
          >
            {rows === 2 && (
              <CellLabels
                labels={entries.map((cell, text) => ({ cell, text, className: table[text] ? 'on-live' : undefined }))}
              />
            )}
            <Marks className="chosen" shape="tile" cells={entries.slice(sum, sum + 1)} />
          </Picture>
        </div>
      </div>
      <Feedback lines={2} narrowLines={3}>
        The sum is {terms.length > 1 && `${terms.join(' + ')} = `}
        {sum}. That entry says that the middle cell will be {table[sum] ? 'live' : 'dead'}.
      </Feedback>
    </DemoFrame>
  );
}
