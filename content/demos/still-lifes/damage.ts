import { after, type Identity, type Pattern, samePattern } from 'gliderbook/kit';

/** A pattern that is still changing after this many generations has erupted. */
const PATIENCE = 100;

/** What can become of a damaged still life, in the words that the reader chooses between. */
export const OUTCOME_LABELS = {
  mends: 'It ends up as it was',
  dies: 'It dies out',
  changes: 'It soon settles as something else',
  erupts: `It churns for over ${PATIENCE} generations`,
};

export type Outcome = keyof typeof OUTCOME_LABELS;

export const OUTCOMES = Object.keys(OUTCOME_LABELS) as Outcome[];

/** Sorts the analysis's verdict on `damaged`. To mend is to become `whole` again, in the same place. */
export function outcomeOf(whole: Pattern, damaged: Pattern, identity: Identity): Outcome {
  if (identity.kind === 'dies' || identity.kind === 'empty') return 'dies';
  if (identity.kind !== 'settles') return 'period' in identity ? 'changes' : 'erupts';
  if (identity.lifespan > PATIENCE) return 'erupts';
  return samePattern(after(damaged, identity.lifespan), whole) ? 'mends' : 'changes';
}
