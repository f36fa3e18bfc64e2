import { type Analysis, analysisOf } from '../../life/analysis/analysis.ts';
import { LIST_RATES } from '../../life/analysis/budget.ts';
import type { Catalogue } from '../../life/analysis/catalogue.ts';
import { listStepper, type StepperFactory } from '../../life/analysis/packed-stepper.ts';
import { finishPaced } from '../../life/analysis/pausable.ts';
import type { Pattern } from '../../life/pattern.ts';
import type { World } from '../../life/world.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { NamedPattern } from '../names.ts';

/** The most work that one answer gets, in cell-generations. It is no clock, so every machine gives the same mark. */
export const CHECK_BUDGET = 20_000_000;

/** Enough for nearly every right answer, and to show that nearly every wrong one does not repeat in time. */
const FIRST_LOOK_BUDGET = 5000;

const ROOM_TO_GROW = 2;

export interface CheckContext {
  readonly catalogue: Catalogue;
  /** Every pattern that a requirement may name. */
  readonly library: readonly NamedPattern[];
  readonly signal?: AbortSignal;
  /** Runs the answers that are code. */
  readonly sandbox?: Pick<Sandbox, 'call'>;
  /** The stepper, which changes no mark. Default: the list, since most answers are marked before another could start. */
  readonly stepper?: StepperFactory;
}

/** Analyses cells within the budget. Once they have run past `enough` generations, an unknown fate is left unknown. */
export async function examine(
  cells: Pattern,
  world: World,
  context: CheckContext,
  enough = Infinity,
): Promise<Analysis> {
  const toOutlast = Number.isFinite(enough) ? ROOM_TO_GROW * cells.length * (enough + 3) : 0;
  const { catalogue, stepper = listStepper } = context;
  const analyse = (budget: number): Promise<Analysis> =>
    finishPaced(analysisOf(cells, { world, catalogue, budget, rates: LIST_RATES, stepper }), context);
  const firstLook = await analyse(Math.min(CHECK_BUDGET, FIRST_LOOK_BUDGET + toOutlast));
  if (firstLook.identity.kind !== 'unknown' || outlasts(firstLook, enough)) return firstLook;
  return analyse(CHECK_BUDGET);
}

/** Whether the run went past a generation without the start coming back. The last one run may not have been compared. */
export function outlasts({ fate, populations }: Analysis, generation: number): boolean {
  return fate?.kind !== 'repeats' && populations.length > generation + 2;
}
