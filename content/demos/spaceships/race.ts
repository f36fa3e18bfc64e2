import {
  atOrigin,
  type Box,
  boundsOf,
  cellsOf,
  formatSpeed,
  generationsOf,
  LIFE_ON_PLANE,
  type LibraryPattern,
  ORIENTATIONS,
  orient,
  type Pattern,
  type Scene,
  step,
  translate,
  union,
} from 'gliderbook/kit';

export interface Racer {
  readonly name: string;
  readonly speed: string;
  readonly cells: Pattern;
  /** The first column of its lane, and the number of columns. */
  readonly lane: { readonly x: number; readonly width: number };
  /** The generation at which its nose reaches the finishing line. */
  readonly time: number;
}

export interface Race {
  readonly scene: Scene;
  readonly racers: readonly Racer[];
  /** The top edges of these rows are the two lines. */
  readonly startRow: number;
  readonly finishRow: number;
}

const TRACK_ROWS = 16;
const FINISH_ROW = 4;
const START_ROW = FINISH_ROW + TRACK_ROWS;
const LANE_COLUMNS = 13;
const PADDOCK_ROWS = 11;

const boxOf = (cells: Pattern): Box => boundsOf(cells) as Box;

/** Lines spaceships up side by side, heading up the board. A diagonal one drifts right, so it gets a wider lane. */
export function raceOf(ships: readonly LibraryPattern[]): Race {
  let columns = 0;
  const racers = ships.map((ship): Racer => {
    const { name, period = 1, dx = 0, dy = 0 } = ship;
    const lane = { x: columns, width: LANE_COLUMNS + (dx && dy ? TRACK_ROWS - 4 : 0) };
    columns += lane.width;
    const shape = onTheLine(cellsOf(ship), period);
    const cells = translate(shape, lane.x + (dx && dy ? 2 : (LANE_COLUMNS - boxOf(shape).width) >> 1), START_ROW);
    return { name, speed: formatSpeed({ period, dx, dy }), cells, lane, time: timeOf(cells) };
  });
  const view = { x: 0, y: 0, width: columns, height: START_ROW + PADDOCK_ROWS };
  const scene = { cells: union(...racers.map(({ cells }) => cells)), world: LIFE_ON_PLANE, view };
  return { scene, racers, startRow: START_ROW, finishRow: FINISH_ROW };
}

/** The ship turned to head upwards, in a phase in which its nose has just advanced, so that none has a head start. */
function onTheLine(ship: Pattern, period: number): Pattern {
  for (const orientation of ORIENTATIONS) {
    const phases = generationsOf(orient(ship, orientation), period + 1);
    const boxes = phases.map(boxOf);
    const { x, y } = boxes[period] as Box;
    if (y < 0 && x >= 0) return atOrigin(phases[boxes.findIndex((box) => box.y < 0)] as Pattern);
  }
  throw new Error('Only a spaceship can race.');
}

function timeOf(ship: Pattern): number {
  let generation = 0;
  for (let cells = ship; boxOf(cells).y > FINISH_ROW; cells = step(cells)) generation++;
  return generation;
}
