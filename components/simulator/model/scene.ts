import type { LibraryPattern } from '../../../src/course/library.ts';
import type { SceneTag } from '../../../src/course/scene-tag.ts';
import { type Box, type Cell, grow } from '../../../src/life/cell.ts';
import { parseRleBody } from '../../../src/life/formats/rle.ts';
import { atOrigin, boundsOf, type Pattern, translate } from '../../../src/life/pattern.ts';
import { LIFE, parseRule, type Rule } from '../../../src/life/rule.ts';
import { type Edges, PLANE } from '../../../src/life/world.ts';
import type { Annotation } from '../annotations/annotation.ts';

/** How one board begins. Plain data, so that it can be an island's prop. */
export interface Scene extends SceneTag {
  /** What is on screen at first. On a torus or with dead edges, it is the board. */
  readonly view: Box;
  /** For cells taken from part of the way through a run: the generation that the board's line of figures starts at. */
  readonly firstGeneration?: number;
  /** Labels, arrows and tinted regions. */
  readonly annotations?: readonly Annotation[];
}

export interface Framing {
  /** Columns and rows on screen. Default: the pattern's bounds and a margin. */
  readonly size?: readonly [columns: number, rows: number];
  /** Cells of margin when there is no size. Default 2. */
  readonly margin?: number;
  /** Where the pattern's top left corner goes. Default: so that the pattern is centred. */
  readonly at?: Cell;
  /** Default: the plane. */
  readonly edges?: Edges['kind'];
  /** Default: the library pattern's own rule, or Life. */
  readonly rule?: Rule;
}

export function cellsOf(pattern: LibraryPattern): Pattern {
  return parseRleBody(pattern.rle);
}

/** The scene, its view widened if need be to hold every cell that could be live one step after `cells`. */
export function withRoomToGrow(scene: Scene, cells: Pattern): Scene {
  const bounds = boundsOf(cells);
  if (!bounds || scene.world.edges.kind !== 'plane') return scene;
  const corners = [scene.view, grow(bounds, 1)].flatMap(({ x, y, width, height }) => [
    { x, y },
    { x: x + width - 1, y: y + height - 1 },
  ]);
  return { ...scene, view: boundsOf(corners) as Box };
}

/** Frames loose cells, or a library pattern, in a view whose top left cell is 0, 0. */
export function sceneOf(subject: Pattern | LibraryPattern, framing: Framing = {}): Scene {
  const fromLibrary = 'rle' in subject;
  const cells = atOrigin(fromLibrary ? cellsOf(subject) : subject);
  const { width, height } = boundsOf(cells) ?? { width: 0, height: 0 };
  const { margin = 2, edges = 'plane', rule = fromLibrary ? parseRule(subject.rule) : LIFE } = framing;
  const [columns, rows] = framing.size ?? [width + 2 * margin, height + 2 * margin];
  const at = framing.at ?? { x: Math.floor((columns - width) / 2), y: Math.floor((rows - height) / 2) };
  const view = { x: 0, y: 0, width: columns, height: rows };
  return {
    cells: translate(cells, at.x, at.y),
    world: { rule, edges: edges === 'plane' ? PLANE : { kind: edges, board: view } },
    view,
    patternId: fromLibrary ? subject.id : undefined,
  };
}
