import entries from 'virtual:gliderbook/catalogue';
import { type AshEntry, ashOf as settle } from '../../src/life/analysis/ash.ts';
import { createCatalogue } from '../../src/life/analysis/catalogue.ts';
import { analyse } from '../../src/life/analysis/identify.ts';
import type { Identity } from '../../src/life/analysis/identity.ts';
import type { Pattern } from '../../src/life/pattern.ts';
import type { World } from '../../src/life/world.ts';

const catalogue = createCatalogue(entries);

/** What a pattern is or becomes, with the course's names. For a build file or a worker: a page has `useIdentity`. */
export async function identify(cells: Pattern, world?: World): Promise<Identity> {
  return (await analyse(cells, { world, catalogue })).identity;
}

/** What a pattern leaves, the commonest first, or null if it is not seen to settle. For a build file or a worker. */
export function ashOf(cells: Pattern, world?: World): readonly AshEntry[] | null {
  return settle(cells, { world, catalogue }).objects;
}
