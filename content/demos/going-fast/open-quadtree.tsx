import { SquareStore } from 'gliderbook/algorithms';
import { Board, Button, countOf, DemoFrame, Feedback, type Scene, withCells } from 'gliderbook/kit';
import { type JSX, useState } from 'react';
import { type Placed, placesIn, quartersIn, rootOf } from './quadtree.ts';
import { SquarePicture } from './square-picture.tsx';
import './going-fast.css';

const CORNERS = ['Top left', 'Top right', 'Bottom left', 'Bottom right'];

/** A board as a quadtree. The reader opens it quarter by quarter, and sees every place that shares the open square. */
export default function OpenQuadtree({ scene }: { scene: Scene }): JSX.Element {
  const [cells, setCells] = useState(scene.cells);
  const [path, setPath] = useState<number[]>([]);
  const store = new SquareStore();
  const root = rootOf(cells, store);
  const places = placesIn(root);
  const open = path.reduce((placed, corner) => quartersIn(placed)[corner] as Placed, root);
  const copies = places.filter(({ square }) => square === open.square);
  const { id, side } = open.square;

  return (
    <DemoFrame className="open-quadtree">
      <div className="going-fast-pair">
        <div className="stage">
          <p className="stage-title">The whole board</p>
          <Board
            scene={scene}
            cells={cells}
            label="The whole board, 32 cells square"
            onPaint={(touched, alive) => setCells((now) => withCells(now, touched, alive))}
            under={
              path.length > 0 &&
              copies.map(({ box }) => <rect key={`${box.x} ${box.y}`} className="going-fast-lit" {...box} />)
            }
          >
            <rect className="chosen" {...open.box} />
          </Board>
        </div>
        <div className="stage">
          <p className="stage-title">Inside square {id}</p>
          <div className="open-quadtree-quarters">
            {quartersIn(open).map(({ square }, corner) => (
              <button
                key={corner}
                type="button"
                aria-label={`${CORNERS[corner]}: square ${square.id}`}
                aria-disabled={side === 2 || undefined}
                onClick={() => side > 2 && setPath([...path, corner])}
              >
                <SquarePicture square={square} />
                {square.id}
              </button>
            ))}
          </div>
        </div>
      </div>
      <Feedback lines={2} narrowLines={3}>
        Square {id} has side {side}, and stands in {countOf(copies.length, 'place')}. The whole tree has {places.length}{' '}
        places, and stores only {store.size} squares.
      </Feedback>
      <div className="button-group">
        <Button unavailable={path.length === 0} onClick={() => setPath(path.slice(0, -1))}>
          Up a level
        </Button>
        <Button unavailable={cells === scene.cells} onClick={() => setCells(scene.cells)}>
          Restore
        </Button>
      </div>
    </DemoFrame>
  );
}
