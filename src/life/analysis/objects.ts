import type { Box, Cell } from '../cell.ts';
import { type CellMap, cellSet } from '../cell-map.ts';
import { nextGeneration } from '../list/next-generation.ts';
import { boundsOf, type Pattern, patternOf } from '../pattern.ts';
import { sameRule } from '../rule.ts';
import { generationsOf } from '../step.ts';
import { neighboursOf, PLANE, type World, wrap } from '../world.ts';
import type { Catalogue, Form } from './catalogue.ts';
import { type Cycle, kindOf, type PeriodicKind } from './cycle.ts';
import { islandsOf } from './islands.ts';

export interface LifeObject extends Cycle {
  readonly name: string;
  readonly kind: PeriodicKind;
  readonly cells: Pattern;
}

/** How many generations ahead an object must run as it would alone, with no other cell against it. */
const LOOKAHEAD = 2;

const futures = new WeakMap<Form, Pattern[]>();

/** The catalogued objects that are present and, for now, undisturbed, in reading order. Other cells are left out. */
export function namedObjects(pattern: Pattern, world: World, catalogue: Catalogue): LifeObject[] {
  if (!sameRule(world.rule, catalogue.rule)) return [];
  const boards = generationsOf(pattern, LOOKAHEAD + 1, world, nextGeneration).map(cellSet);
  const found: LifeObject[] = [];
  for (const island of islandsOf(pattern, world.edges)) {
    const { x, y } = boundsOf(island) as Box;
    const place = (cell: Cell): Cell => wrap({ x: cell.x + x, y: cell.y + y }, world.edges);
    for (const form of catalogue.formsAround(island)) {
      if (!form.cells.every((cell) => boards[0]?.has(place(cell)))) continue;
      const future = futureOf(form, world);
      if (!boards.every((board, ahead) => standsAlone((future[ahead] as Pattern).map(place), board, world))) continue;
      const [from, to] = [form.cells[0], future[form.period]?.[0]] as [Cell, Cell];
      const cycle = { period: form.period, dx: to.x - from.x, dy: to.y - from.y };
      found.push({ name: form.name, kind: kindOf(cycle), cells: patternOf(form.cells.map(place)), ...cycle });
    }
  }
  return withoutOverlaps(found);
}

function futureOf(form: Form, { rule }: World): Pattern[] {
  const future =
    futures.get(form) ??
    generationsOf(form.cells, Math.max(form.period, LOOKAHEAD) + 1, { rule, edges: PLANE }, nextGeneration);
  futures.set(form, future);
  return future;
}

function standsAlone(cells: readonly Cell[], board: CellMap<true>, { edges }: World): boolean {
  const own = cellSet(cells);
  return cells.every(
    (cell) => board.has(cell) && neighboursOf(cell, edges).every((near) => own.has(near) || !board.has(near)),
  );
}

/** The larger object takes a cell, so the blocks of a queen bee shuttle are not listed as well. */
function withoutOverlaps(objects: LifeObject[]): LifeObject[] {
  const taken = cellSet([]);
  const kept = new Set<LifeObject>();
  for (const object of [...objects].sort((a, b) => b.cells.length - a.cells.length)) {
    if (object.cells.some((cell) => taken.has(cell))) continue;
    for (const cell of object.cells) taken.set(cell, true);
    kept.add(object);
  }
  return objects.filter((object) => kept.has(object));
}
