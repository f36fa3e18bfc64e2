import {
  Button,
  type Cell,
  Controls,
  describeIdentity,
  Feedback,
  icons,
  LIFE_ON_PLANE,
  Marks,
  placeOf,
  SimulatorFrame,
  Stage,
  translate,
  useIdentity,
  useSimulation,
} from 'gliderbook/kit';
import { type JSX, useMemo, useState } from 'react';
import { nearestPlace, PERIODS_TO_CROSS, RANGE_VIEW, type Range, stopsStream, withEater } from './eater.ts';
import './conjecture.css';

const FIRST_PLACE = { x: 12, y: 18 };
const NUDGES = [
  { name: 'left', icon: icons.ArrowLeft, dx: -1, dy: 0 },
  { name: 'up', icon: icons.ArrowUp, dx: 0, dy: -1 },
  { name: 'down', icon: icons.ArrowDown, dx: 0, dy: 1 },
  { name: 'right', icon: icons.ArrowRight, dx: 1, dy: 0 },
];

/** The reader moves an eater about until it swallows a gun's whole stream. */
export default function StopTheStream({ range }: { range: Range }): JSX.Element {
  const [place, setPlace] = useState<Cell>(FIRST_PLACE);
  const [hintsTaken, setHintsTaken] = useState(0);
  const scene = { cells: withEater(range, place), world: LIFE_ON_PLANE, view: RANGE_VIEW };
  const { simulation, moment } = useSimulation(scene, { speed: 30 });
  const identity = useIdentity(moment.generation > 0n ? moment.boards[0].start : null);
  const tried = moment.generation >= PERIODS_TO_CROSS * range.period || moment.boards[0].cells.length === 0;
  const stopped = useMemo(() => tried && stopsStream(range, place), [tried, range, place]);

  const { solution } = range;
  const hints = [
    'The shaded band is the path of the gliders. They must strike the hook at the eater’s top left.',
    `One place that works is outlined, with its top left corner at ${placeOf(solution)}.`,
  ];
  const takeHint = (): void => {
    setHintsTaken(hintsTaken + 1);
    void simulation.seek(0n);
  };

  return (
    <SimulatorFrame simulation={simulation} className="stop-stream">
      <Stage
        locked
        // The eater's middle goes under the finger.
        onPick={({ x, y }) => setPlace(nearestPlace({ x: x - 1, y: y - 1 }))}
        under={hintsTaken > 0 && <Marks className="trail sample" shape="tile" cells={range.stream} />}
      >
        {hintsTaken > 1 && (
          <Marks className="stop-stream-target" shape="tile" cells={translate(range.eater, solution.x, solution.y)} />
        )}
      </Stage>
      <Controls locked>
        <div className="button-group">
          <span className="field-label">Eater</span>
          {NUDGES.map(({ name, icon, dx, dy }) => (
            <Button
              key={name}
              icon={icon}
              iconOnly="always"
              onClick={() => setPlace(nearestPlace({ x: place.x + dx, y: place.y + dy }))}
            >
              {`Move the eater ${name}`}
            </Button>
          ))}
        </div>
        <Button icon={icons.Lightbulb} unavailable={hintsTaken === hints.length} onClick={takeHint}>
          Hint
        </Button>
      </Controls>
      <Feedback lines={4} tone={stopped ? 'right' : tried && identity ? 'wrong' : undefined}>
        {!tried && `The eater is at ${placeOf(place)}. ${hints[hintsTaken - 1] ?? 'Move it, then press Play.'}`}
        {stopped &&
          `Every glider is eaten. The whole board now repeats every ${range.period} generations, so its population is bounded.`}
        {tried && !stopped && !identity && 'Working it out…'}
        {tried &&
          !stopped &&
          identity &&
          (identity.kind === 'gun'
            ? 'The gliders get past, and the population still grows for ever. Try another place.'
            : `${identity.kind === 'unknown' ? '' : 'That is a crash, not a meal. '}${describeIdentity(identity)}`)}
      </Feedback>
    </SimulatorFrame>
  );
}
