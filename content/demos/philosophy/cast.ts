import {
  cellsOf,
  LIFE_ON_PLANE,
  type LibraryPattern,
  type Orientation,
  orient,
  type Pattern,
  type Scene,
  translate,
  union,
} from 'gliderbook/kit';

export const PATHS = ['clear', 'crossed'] as const;

/** Whether the block is out of the first glider's way, or in it. Nothing else differs. */
export type Paths = (typeof PATHS)[number];

/** Long enough for the collision to settle, and short enough that every spaceship stays in view. */
export const SCENE_LENGTH = 64;

const VIEW = { x: 0, y: 0, width: 41, height: 28 };

/** The objects of the lesson's one scene, each in its place. */
export function castOf(paths: Paths, find: (id: string) => LibraryPattern): Pattern[] {
  const place = (id: string, x: number, y: number, orientation: Orientation = 'none'): Pattern =>
    translate(orient(cellsOf(find(id)), orientation), x, y);
  return [
    place('glider', 2, 1),
    place('glider', 21, 17, 'flip-y'),
    place('lwss', 34, 22),
    place('blinker', 16, 3),
    place('boat', 25, 3),
    place('loaf', 34, 13),
    place('toad', 1, 17),
    paths === 'clear' ? place('block', 20, 9) : place('block', 16, 11),
  ];
}

export function sceneOfCast(cast: readonly Pattern[]): Scene {
  return { cells: union(...cast), world: LIFE_ON_PLANE, view: VIEW };
}
