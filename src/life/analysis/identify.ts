import type { Pattern } from '../pattern.ts';
import { LIFE_ON_PLANE, type World } from '../world.ts';
import { type Analysis, type AnalysisSettings, analysisOf } from './analysis.ts';
import { FAST_RATES } from './budget.ts';
import type { Catalogue } from './catalogue.ts';
import { fastStepper } from './fast-stepper.ts';
import type { Identity } from './identity.ts';
import { finishPaced, type Pacing } from './pausable.ts';

/** In cell-generations: a few seconds' work. */
const DEFAULT_BUDGET = 120_000_000;

/** Less, since chaos on a bounded board never outgrows the cap on cells and would always spend it all. */
const DEFAULT_BOUNDED_BUDGET = 60_000_000;

export interface IdentifyOptions extends Pacing {
  /** Default: Life on the plane. */
  readonly world?: World;
  /** Gives objects their names. Default: they are only described. */
  readonly catalogue?: Catalogue;
  /** The most work to do, in cell-generations. Default `DEFAULT_BUDGET`, or `DEFAULT_BOUNDED_BUDGET` on a board. */
  readonly budget?: number;
}

/** What a pattern is or does in the end. Every verdict is proved; without a proof in budget it is `unknown`. */
export async function identify(pattern: Pattern, options: IdentifyOptions = {}): Promise<Identity> {
  return (await analyse(pattern, options)).identity;
}

export function analyse(pattern: Pattern, options: IdentifyOptions = {}): Promise<Analysis> {
  return finishPaced(analysisOf(pattern, settingsFor(options)), options);
}

/** The fast engine, and the defaults for whatever the options leave out. */
export function settingsFor({ world = LIFE_ON_PLANE, catalogue, budget }: IdentifyOptions): AnalysisSettings {
  const usual = world.edges.kind === 'plane' ? DEFAULT_BUDGET : DEFAULT_BOUNDED_BUDGET;
  return { world, catalogue, budget: budget ?? usual, rates: FAST_RATES, stepper: fastStepper };
}
