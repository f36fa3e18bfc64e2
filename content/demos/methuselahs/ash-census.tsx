import {
  Button,
  type Cell,
  Controls,
  capitalised,
  contains,
  countOfObject,
  Feedback,
  HOME_CAMERA,
  icons,
  Legend,
  type LifeObject,
  middleOf,
  ObjectLabels,
  ObjectOutlines,
  panned,
  type Scene,
  SimulatorFrame,
  Stage,
  Thumbnail,
  useSimulation,
  useSimulator,
  viewThrough,
  zoomed,
} from 'gliderbook/kit';
import { type JSX, useLayoutEffect, useState } from 'react';
import { describeFind, groupedByName, middleOfObject, objectAfter } from './ash.ts';
import './methuselahs.css';

const CLOSE_UP = 4;

interface AshCensusProps {
  title: string;
  /** A pattern that has settled. */
  scene: Scene;
  objects: readonly LifeObject[];
  birthplace: Cell;
}

/** What a methuselah leaves, labelled and counted. Each line of the census takes the camera to its objects in turn. */
export default function AshCensus(props: AshCensusProps): JSX.Element {
  const { simulation } = useSimulation(props.scene, { speed: 8 });
  return (
    <SimulatorFrame simulation={simulation} className="ash-census">
      <Tour {...props} />
    </SimulatorFrame>
  );
}

function Tour({ title, scene, objects, birthplace }: AshCensusProps): JSX.Element {
  const { moment, camera, setCamera } = useSimulator();
  const [visit, setVisit] = useState<{ name: string; index: number } | null>(null);
  const generation = Number(moment.generation);
  const view = viewThrough(camera, scene.view, [moment.boards[0].cells, ...moment.boards[0].past]);
  const now = objects.map((object) => objectAfter(object, generation));
  const inView = now.filter((object) => contains(view, middleOfObject(object)));
  const kin = objects.filter(({ name }) => name === visit?.name);
  const visited = visit && kin[visit.index];

  // The camera keeps pace with a spaceship, and otherwise stays where the reader leaves it.
  const travelled = visited?.kind === 'spaceship' ? generation / visited.period : 0;
  useLayoutEffect(() => {
    if (!visited) return;
    const [from, to] = [middleOf(scene.view), middleOfObject(visited)];
    const [dx, dy] = [to.x + travelled * visited.dx - from.x, to.y + travelled * visited.dy - from.y];
    setCamera(panned({ ...HOME_CAMERA, zoom: CLOSE_UP }, dx, dy));
  }, [visited, travelled, scene, setCamera]);

  const standBack = (to: typeof camera): void => {
    setVisit(null);
    setCamera(to);
  };

  return (
    <>
      <Stage
        locked
        title={title}
        under={<ObjectOutlines objects={now} />}
        overlay={<ObjectLabels objects={now} view={view} />}
      />
      <Legend layers={['objects']} />
      <Controls locked>
        <div className="button-group">
          <Button icon={icons.ZoomOut} onClick={() => standBack(zoomed(camera, -2, scene.view))}>
            Stand back
          </Button>
          <Button icon={icons.House} onClick={() => standBack(HOME_CAMERA)}>
            Back to the ash
          </Button>
        </div>
      </Controls>
      <ul className="ash-census-list" aria-label="Census">
        {groupedByName(objects).map(([{ name, cells }, ...others]) => (
          <li key={name}>
            <button
              type="button"
              className="button"
              aria-pressed={name === visit?.name}
              onClick={() => setVisit({ name, index: name === visit?.name ? (visit.index + 1) % kin.length : 0 })}
            >
              <Thumbnail cells={cells} side={6} />
              <span>
                {countOfObject(others.length + 1, name)}{' '}
                <small>{inView.filter((object) => object.name === name).length} in view</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
      <Feedback lines={2}>
        {visited
          ? `${capitalised(visited.name)} ${visit.index + 1} of ${kin.length}: ${describeFind(visited, birthplace)}.`
          : `${inView.length} of the ${objects.length} objects are in view. Choose a name to visit each of that kind in turn.`}
      </Feedback>
    </>
  );
}
