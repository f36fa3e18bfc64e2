import { after, type Box, boundsOf, type Cell, grow, type Pattern, patternOf, translate, union } from 'gliderbook/kit';
/**
 * Lays gates out from Gosper guns and eaters. One supply gun fires down and to the left, across a rank of guns that
 * fire down and to the right. It is spent on the first stream that it meets, and shields all the later ones.
 */
import type { Gate, Stream } from './gate.ts';

export const GATE_KINDS = ['not', 'and', 'or'] as const;

export type GateKind = (typeof GATE_KINDS)[number];

/** The library's Gosper gun and eater 1, each at the origin. */
export interface Parts {
  readonly gun: Pattern;
  readonly eater: Pattern;
}

/** A gun's top left corner, and how far its gliders get at most, in rows below it. */
interface Mount extends Cell {
  readonly name: string;
  readonly mirrored?: boolean;
  readonly end: 'meeting' | 'eater' | 'output';
  readonly reach: number;
}

const GUN_WIDTH = 36;
/** An eater swallows the stream if its corner is this many columns further from the gun's than it is rows. */
const LANE = 13;
/** With the supply here, its gliders and those of a gun at the origin destroy each other and leave nothing. */
const SUPPLY = { x: 41, y: 1, name: 'Supply', mirrored: true };
/** A glider crosses this many rows in two periods of the gun, so every meeting has the timing of the first. */
const SPACING = 15;
const ROWS_TO = { muzzle: 10, stopper: 14, meeting: 25, drain: 34, output: 34, end: 43 };
const OUTPUT_SIDE = 8;
/** Both are whole periods, at which the stoppers are not in the middle of a meal. */
const WARM_UP = 300;
const SETTLED_BY = 240;

function inRank(place: number, name: string, end: Mount['end']): Mount {
  const reach = { meeting: ROWS_TO.meeting, eater: ROWS_TO.drain, output: ROWS_TO.end }[end];
  return { x: -SPACING * place, y: SPACING * place, name, end, reach };
}

/** The supply, and then the rank in the order in which the supply crosses it. */
const MOUNTS: Record<GateKind, readonly Mount[]> = {
  not: [{ ...SUPPLY, end: 'output', reach: ROWS_TO.end }, inRank(0, 'A', 'meeting')],
  and: [
    { ...SUPPLY, end: 'eater', reach: ROWS_TO.drain + SPACING },
    inRank(0, 'A', 'meeting'),
    inRank(1, 'B', 'output'),
  ],
  or: [
    { ...SUPPLY, end: 'meeting', reach: ROWS_TO.meeting + 2 * SPACING - SUPPLY.y },
    inRank(0, 'A', 'meeting'),
    inRank(1, 'B', 'eater'),
    inRank(2, 'Supply', 'output'),
  ],
};

/** Moves cells from beside a gun at the origin to beside this one. */
function mounted({ x, y, mirrored }: Mount, cells: Pattern): Pattern {
  return patternOf(cells.map((cell) => ({ x: x + (mirrored ? GUN_WIDTH - 1 - cell.x : cell.x), y: y + cell.y })));
}

/** The middle of a gun's stream, some rows below the gun's top. */
function along({ x, y, mirrored }: Mount, rows: number): Cell {
  const across = LANE + 0.5 + rows;
  return { x: x + (mirrored ? GUN_WIDTH - across : across), y: y + rows };
}

export function layOut(kind: GateKind, { gun, eater }: Parts): Gate {
  const mounts = MOUNTS[kind];
  const eaterOn = (mount: Mount, rows: number): Pattern => mounted(mount, translate(eater, LANE + rows, rows));
  const streams = mounts.map(
    (mount): Stream => ({
      name: mount.name,
      labelAt: { x: mount.x + (mount.mirrored ? GUN_WIDTH - 7 : 7), y: mount.y + 1 },
      from: along(mount, ROWS_TO.muzzle),
      to: along(mount, mount.reach),
      stopper: mount.name === SUPPLY.name ? undefined : eaterOn(mount, ROWS_TO.stopper),
    }),
  );
  const cold = union(
    ...mounts.map((mount) => mounted(mount, gun)),
    ...mounts.map((mount) => (mount.end === 'meeting' ? [] : eaterOn(mount, mount.reach))),
    ...streams.map(({ stopper = [] }) => stopper),
  );
  const middle = along(mounts.find(({ end }) => end === 'output') as Mount, ROWS_TO.output);
  const bounds = grow(boundsOf(cold) as Box, 3);
  // The labels of the top guns need some headroom.
  const [dx, dy] = [-bounds.x, 4 - bounds.y];
  const moved = ({ x, y }: Cell): Cell => ({ x: x + dx, y: y + dy });
  return {
    cells: translate(after(cold, WARM_UP), dx, dy),
    streams: streams.map(({ name, labelAt, from, to, stopper }) => ({
      name,
      labelAt: moved(labelAt),
      from: moved(from),
      to: moved(to),
      stopper: stopper?.map(moved),
    })),
    meetings: mounts.slice(1).map((mount) => moved(along(mount, ROWS_TO.meeting))),
    output: grow({ ...moved({ x: Math.round(middle.x), y: middle.y }), width: 0, height: 0 }, OUTPUT_SIDE / 2),
    view: { x: 0, y: 0, width: bounds.width, height: bounds.height + 4 },
    settledBy: SETTLED_BY,
  };
}
