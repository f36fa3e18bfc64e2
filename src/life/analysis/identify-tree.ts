import { Refusal } from '../errors.ts';
import { PACKED_REACH } from '../list/packed.ts';
import type { CellTree } from '../tree/cell-tree.ts';
import { shiftTree } from '../tree/edit.ts';
import { exactBoundsOf, exactBox, populationOf } from '../tree/measure.ts';
import { holds } from '../tree/within.ts';
import type { World } from '../world.ts';
import { type Analysis, type AnalysisSettings, analysisOfPacked, unknown, withBoardAtOrigin } from './analysis.ts';
import type { Catalogue } from './catalogue.ts';
import { type IdentifyOptions, settingsFor } from './identify.ts';
import type { Identity } from './identity.ts';
import { type NamedStart, withStartName } from './named-start.ts';
import { packTree } from './packed-tree.ts';
import { finish, finishPaced, type Pausable } from './pausable.ts';

export interface TreeOptions extends Omit<IdentifyOptions, 'world' | 'catalogue'> {
  /** Names the pattern itself, where the catalogue of repeating objects cannot. */
  readonly starts?: readonly NamedStart[];
}

/** What `identify` gives, for a pattern of any size. One too big to analyse is `unknown` at once, with the reason. */
export function identifyTree(
  cells: CellTree,
  world: World,
  catalogue?: Catalogue,
  options: TreeOptions = {},
): Promise<Identity> {
  return finishPaced(namedVerdictOf(cells, settingsFor({ ...options, world, catalogue }), options), options);
}

/** The same without a pause. For a worker that can be ended from outside. */
export function identifyTreeSync(
  cells: CellTree,
  world: World,
  catalogue?: Catalogue,
  options: TreeOptions = {},
): Identity {
  return finish(namedVerdictOf(cells, settingsFor({ ...options, world, catalogue }), options));
}

function* namedVerdictOf(
  cells: CellTree,
  settings: AnalysisSettings,
  { starts = [] }: TreeOptions,
): Pausable<Identity> {
  const { identity } = yield* analysisOfTree(cells, settings);
  return yield* withStartName(identity, cells, starts, settings);
}

export function* analysisOfTree(tree: CellTree, settings: AnalysisSettings): Pausable<Analysis> {
  const { edges } = settings.world;
  const bounds = exactBoundsOf(tree);
  if (!bounds) return yield* analysisOfPacked(new Float64Array(), settings);
  const frame = edges.kind === 'plane' ? bounds : exactBox(edges.board);
  if (!holds(frame, bounds)) {
    throw new Refusal('Some live cells are off the board.');
  }
  if (populationOf(tree) > settings.rates.maxPopulation) return unknown('too-many-cells');
  if (frame.width >= PACKED_REACH || frame.height >= PACKED_REACH) return unknown('too-wide');
  const cells = packTree(shiftTree(tree, -frame.x, -frame.y));
  return yield* analysisOfPacked(cells, { ...settings, world: withBoardAtOrigin(settings.world) });
}
