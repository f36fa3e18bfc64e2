import {
  Board,
  Button,
  Controls,
  contains,
  Feedback,
  grow,
  icons,
  type Pattern,
  type Scene,
  SimulatorFrame,
  Stage,
  samePattern,
  soup,
  useSimulation,
  withCells,
} from 'gliderbook/kit';
import { type JSX, type SetStateAction, useRef, useState } from 'react';
import { describeSearch } from './search-words.ts';
import { useParentSearch } from './use-parent-search.ts';
import './artificial-life.css';

const SCATTER_DENSITY = 0.4;

/** The reader draws a target, a search looks for its parent, and one step of Life checks what it found. */
export default function ParentSearch({ scene }: { scene: Scene }): JSX.Element {
  const frame = grow(scene.view, -1);
  const [target, setTarget] = useState(scene.cells);
  const seed = useRef(0);
  const { search, start, stop } = useParentSearch();
  const parent = search.stage === 'done' ? search.parent : undefined;
  const { simulation } = useSimulation({ cells: parent ?? [], world: scene.world, view: scene.view }, { length: 1 });
  const running = search.stage === 'running';
  const outline = <rect className="parent-search-frame" {...frame} />;

  const draw = (cells: SetStateAction<Pattern>): void => {
    stop();
    setTarget(cells);
  };

  return (
    <SimulatorFrame simulation={simulation} className="parent-search">
      <div className="stages parent-boards">
        <div className="parent-search-target">
          <p className="stage-title">Target</p>
          <Board
            scene={scene}
            cells={target}
            label="The target. Draw inside the frame, which leaves out the outermost cells"
            onPaint={(touched, alive) => {
              const inside = touched.filter((cell) => contains(frame, cell));
              if (inside.length > 0) draw((cells) => withCells(cells, inside, alive));
            }}
            describeCell={(cell, alive) => (contains(frame, cell) ? (alive ? 'live' : 'dead') : 'outside the frame')}
          >
            {outline}
          </Board>
          <div className="button-group">
            <Button
              primary
              icon={running ? icons.Square : icons.Search}
              className="parent-search-go"
              onClick={running ? stop : () => void start(target, frame)}
            >
              {running ? 'Stop' : 'Search'}
            </Button>
            <Button icon={icons.Eraser} iconOnly="always" onClick={() => draw([])}>
              Clear the target
            </Button>
            <Button
              icon={icons.Shuffle}
              iconOnly="always"
              onClick={() => draw(soup(frame, ++seed.current, SCATTER_DENSITY))}
            >
              Random target
            </Button>
            <Button
              icon={icons.Undo2}
              iconOnly="always"
              unavailable={samePattern(target, scene.cells)}
              onClick={() => draw(scene.cells)}
            >
              Restore the target
            </Button>
          </div>
        </div>
        <Stage locked title={parent === null ? 'No parent' : 'Parent'}>
          {outline}
        </Stage>
      </div>
      <Feedback lines={2} narrowLines={4}>
        {describeSearch(search, target)}
      </Feedback>
      <Controls locked />
    </SimulatorFrame>
  );
}
