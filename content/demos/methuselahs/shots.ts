import {
  type Box,
  boundsOf,
  type Camera,
  type Cell,
  contains,
  fitted,
  grow,
  HOME_CAMERA,
  type LifeObject,
  type Pattern,
  type Scene,
  step,
  viewThrough,
  type World,
} from 'gliderbook/kit';

/** Where the camera stands from one generation on. */
export interface Shot {
  readonly from: number;
  readonly camera: Camera;
}

type Namer = (cells: Pattern, world: World) => LifeObject[];

const ASH_MARGIN = 3;

/** The cells at a late generation. */
export function cellsAt({ cells, world }: Scene, generation: number): Pattern {
  let now = cells;
  for (let done = 0; done < generation; done++) now = step(now, world);
  return now;
}

/** The population of each generation from 0 to `last`. */
export function populationsTo({ cells, world }: Scene, last: number): number[] {
  const populations = [cells.length];
  for (let now = cells; populations.length <= last; populations.push(now.length)) now = step(now, world);
  return populations;
}

/** The bounds of the objects that stay where they are. */
export function boundsOfAsh(objects: readonly LifeObject[]): Box | null {
  return boundsOf(objects.filter(({ kind }) => kind !== 'spaceship').flatMap(({ cells }) => cells));
}

/**
 * Plans, at build time, a camera that starts close and steps back whenever the pattern outgrows the view.
 * It goes no further than it must to show the ash, so it lets the gliders leave.
 */
export function planShots(scene: Scene, lifespan: number, objectsOn: Namer): Shot[] {
  const shots: Shot[] = [{ from: 0, camera: HOME_CAMERA }];
  const ash = boundsOfAsh(objectsOn(cellsAt(scene, lifespan), scene.world));
  if (!ash) return shots;
  const arena = grow(ash, ASH_MARGIN);
  let [cells, view, corners] = [scene.cells, scene.view, [] as Cell[]];
  for (let generation = 0; generation <= lifespan; generation++) {
    const inArena = cells.filter((cell) => contains(arena, cell));
    const reached = boundsOf([...corners, ...inArena]) ?? ash;
    corners = [reached, { x: reached.x + reached.width - 1, y: reached.y + reached.height - 1 }];
    if (!corners.every(({ x, y }) => contains(view, { x: x + 0.5, y: y + 0.5 }))) {
      const camera = fitted(HOME_CAMERA, reached, scene.view);
      shots.push({ from: generation, camera });
      view = viewThrough(camera, scene.view);
    }
    cells = step(cells, scene.world);
  }
  return shots;
}
