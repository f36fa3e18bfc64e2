import { after, type Identity, orient, type Pattern, translate } from 'gliderbook/kit';

export interface Aim {
  readonly angle: 'head-on' | 'right-angle';
  /** How many rows down the second glider is moved. */
  readonly lane: number;
  /** How many generations the second glider has already flown. */
  readonly headStart: number;
}

export const COLLISION_VIEW = { x: 0, y: 0, width: 42, height: 30 };
export const FURTHEST_LANE = 7;
/** Eight generations would only move the meeting place, or repeat another lane. */
export const LONGEST_HEAD_START = 7;
/** By this generation the gliders have met, if they ever will. */
export const MET_BY = 28;
/** A collision that takes more generations than this to settle is a mess. */
const MESS_LIFESPAN = 150;

/** The two gliders at generation 0. `glider` must head down and to the right. */
export function aimGliders(glider: Pattern, { angle, lane, headStart }: Aim): [fixed: Pattern, aimed: Pattern] {
  const aimed =
    angle === 'head-on'
      ? translate(orient(glider, 'turn-180'), 24, 19 + lane)
      : translate(orient(glider, 'flip-x'), 25, 8 + lane);
  return [translate(glider, 15, 9), after(aimed, headStart)];
}

/** Gliders that never touch are settled from the start. */
export function isMiss(identity: Identity): boolean {
  return identity.kind === 'settles' && identity.lifespan === 0;
}

function leavesOnly(name: string): (identity: Identity) => boolean {
  return (identity) =>
    identity.kind === 'settles' && identity.finalCensus[name] === 1 && Object.keys(identity.finalCensus).length === 1;
}

export const GOALS: readonly { name: string; isMetBy: (identity: Identity) => boolean }[] = [
  { name: 'nothing left', isMetBy: ({ kind }) => kind === 'dies' },
  { name: 'one block', isMetBy: leavesOnly('block') },
  { name: 'one blinker', isMetBy: leavesOnly('blinker') },
  { name: 'one glider', isMetBy: leavesOnly('glider') },
  {
    name: `a mess, over ${MESS_LIFESPAN} generations long`,
    isMetBy: (identity) => identity.kind === 'settles' && identity.lifespan > MESS_LIFESPAN,
  },
];
