import type { Cell } from './cell.ts';
import { cellSet } from './cell-map.ts';
import type { Pattern } from './pattern.ts';
import { livesOn, NEIGHBOUR_COUNTS, type Rule } from './rule.ts';
import { neighboursOf, type World } from './world.ts';

/** The four rows of the rules table. Exactly one of them governs each cell. */
export const FATES = ['survives', 'dies', 'born', 'stays-dead'] as const;

export type CellFate = (typeof FATES)[number];

export interface Explanation {
  readonly cell: Cell;
  readonly alive: boolean;
  readonly neighbours: readonly Cell[];
  readonly liveNeighbours: readonly Cell[];
  readonly fate: CellFate;
}

export function fateOf(rule: Rule, alive: boolean, neighbours: number): CellFate {
  if (livesOn(rule, alive, neighbours)) return alive ? 'survives' : 'born';
  return alive ? 'dies' : 'stays-dead';
}

/** The neighbour counts that a row of the rules table covers. */
export function countsFor(rule: Rule, fate: CellFate): number[] {
  return NEIGHBOUR_COUNTS.filter((count) => fateOf(rule, isLiveRow(fate), count) === fate);
}

export function isLiveRow(fate: CellFate): boolean {
  return fate === 'survives' || fate === 'dies';
}

/** Why each of some cells will be live or dead in the next generation. */
export function explain(pattern: Pattern, cells: readonly Cell[], { rule, edges }: World): Explanation[] {
  const live = cellSet(pattern);
  return cells.map((cell) => {
    const alive = live.has(cell);
    const neighbours = neighboursOf(cell, edges);
    const liveNeighbours = neighbours.filter((neighbour) => live.has(neighbour));
    return { cell, alive, neighbours, liveNeighbours, fate: fateOf(rule, alive, liveNeighbours.length) };
  });
}
