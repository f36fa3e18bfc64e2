import {
  atOrigin,
  type Box,
  boundsOf,
  cellsOf,
  generationsOf,
  intersection,
  type LibraryPattern,
  type Pattern,
  type Scene,
  sceneOf,
  union,
  without,
} from 'gliderbook/kit';

/** A library oscillator, ready to be shown. Plain data, so that it can be an island's prop. */
export interface Oscillator {
  readonly name: string;
  readonly period: number;
  readonly scene: Scene;
}

export type Oscillators = readonly [Oscillator, ...Oscillator[]];

/** Frames an oscillator so that every phase has a margin of one cell, or more if the view has to be square. */
export function oscillatorOf(pattern: LibraryPattern, shape: 'snug' | 'square' = 'snug'): Oscillator {
  const { name, period = 1 } = pattern;
  const reach = boundsOf(generationsOf(atOrigin(cellsOf(pattern)), period).flat()) as Box;
  const side = Math.max(reach.width, reach.height);
  const [columns, rows] = shape === 'square' ? [side + 2, side + 2] : [reach.width + 2, reach.height + 2];
  const at = {
    x: Math.floor((columns - reach.width) / 2) - reach.x,
    y: Math.floor((rows - reach.height) / 2) - reach.y,
  };
  return { name, period, scene: sceneOf(pattern, { size: [columns, rows], at }) };
}

export function phasesOf({ scene, period }: Oscillator): Pattern[] {
  return generationsOf(scene.cells, period);
}

/** The stator is live in every phase; the rotor, in some but not all. */
export function partsOf(oscillator: Oscillator): { stator: Pattern; rotor: Pattern } {
  const phases = phasesOf(oscillator);
  const stator = phases.reduce(intersection);
  return { stator, rotor: without(union(...phases), stator) };
}
