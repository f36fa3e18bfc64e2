import { parseRleBody, scanRuns } from '../formats/rle.ts';
import { pack } from '../list/packed.ts';
import type { Pattern } from '../pattern.ts';
import { parseRule, sameRule } from '../rule.ts';
import type { CellTree } from '../tree/cell-tree.ts';
import { shiftTree } from '../tree/edit.ts';
import { exactBoundsOf, populationOf } from '../tree/measure.ts';
import { cellsOf } from '../tree/unfold.ts';
import { OutOfBudget } from './budget.ts';
import type { Identity } from './identity.ts';
import type { Pausable } from './pausable.ts';
import { Run, type RunSettings } from './run.ts';
import { sameShape } from './sameness.ts';
import { isStageOf } from './stages.ts';

/** The share of the budget that may go on running each gun or puffer of the library. */
const NAMING_SHARE = 1 / 4;

/** A pattern of a library, with what the library says of it. */
export interface NamedStart {
  readonly name: string;
  readonly rle: string;
  readonly rule: string;
  readonly kind: string;
  readonly period?: number;
}

/**
 * The verdict, with a name if it has none and the cells are a library's, in any place and orientation. A gun or
 * puffer may also be in any generation, with or without what it has made.
 */
export function* withStartName(
  identity: Identity,
  tree: CellTree,
  starts: readonly NamedStart[],
  settings: RunSettings,
): Pausable<Identity> {
  const { rule, edges } = settings.world;
  const bounds = !identity.name && starts.length > 0 && edges.kind === 'plane' && exactBoundsOf(tree);
  if (!bounds) return identity;
  const population = Number(populationOf(tree));
  const listed = (): Pattern => cellsOf(shiftTree(tree, -bounds.x, -bounds.y));
  const candidates = starts.filter((start) => sameRule(parseRule(start.rule), rule));
  const drawn = candidates.find(
    ({ rle }) => scanRuns(rle).population === population && sameShape(parseRleBody(rle), listed()),
  );
  if (drawn) return { ...identity, name: drawn.name };
  if (identity.kind !== 'gun' && identity.kind !== 'puffer') return identity;
  for (const { name, rle, kind, period } of candidates) {
    if (kind !== identity.kind || period !== identity.period) continue;
    const run = new Run(pack(parseRleBody(rle)), { ...settings, budget: NAMING_SHARE * settings.budget });
    try {
      if (yield* isStageOf(run, listed(), period)) return { ...identity, name };
    } catch (error) {
      if (!(error instanceof OutOfBudget)) throw error;
    }
  }
  return identity;
}
