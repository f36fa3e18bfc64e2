import { countOf, describeIdentity, type Identity } from 'gliderbook/kit';

/** Whether a run has gone far enough to show its fate, so that naming it spoils no guess. */
export function hasShownFate(identity: Identity, generation: bigint): boolean {
  return generation >= ('lifespan' in identity ? identity.lifespan : 'period' in identity ? identity.period : 1);
}

/** The verdict without its census, or "Still changing." while the run has yet to show it. */
export function reportFate(identity: Identity, generation: bigint): string {
  if (!hasShownFate(identity, generation)) return 'Still changing.';
  if (identity.kind === 'dies') return `Died out at generation ${identity.lifespan}.`;
  if (identity.kind !== 'settles') return describeIdentity(identity);
  return `Settled at generation ${identity.lifespan}, with ${countOf(identity.finalPopulation, 'cell')}.`;
}
