import {
  atOrigin,
  type Box,
  boundsOf,
  cellsOf,
  generationsOf,
  type LibraryPattern,
  type Scene,
  sceneOf,
} from 'gliderbook/kit';

/** A library oscillator, ready to be shown. Plain data, so that it can be an island's prop. */
export interface Oscillator {
  readonly name: string;
  readonly period: number;
  readonly scene: Scene;
}

export type Oscillators = readonly [Oscillator, ...Oscillator[]];

/** Frames an oscillator in a square, so that every phase has a margin of at least one cell. */
export function oscillatorOf(pattern: LibraryPattern): Oscillator {
  const { name, period = 1 } = pattern;
  const reach = boundsOf(generationsOf(atOrigin(cellsOf(pattern)), period).flat()) as Box;
  const side = Math.max(reach.width, reach.height) + 2;
  const at = {
    x: Math.floor((side - reach.width) / 2) - reach.x,
    y: Math.floor((side - reach.height) / 2) - reach.y,
  };
  return { name, period, scene: sceneOf(pattern, { size: [side, side], at }) };
}
