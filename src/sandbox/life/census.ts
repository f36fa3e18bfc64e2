import type { Catalogue } from '../../life/analysis/catalogue.ts';
import { censusOf } from '../../life/analysis/census.ts';
import { settingsFor } from '../../life/analysis/identify.ts';
import { analysisOfTree } from '../../life/analysis/identify-tree.ts';
import type { Census } from '../../life/analysis/identity.ts';
import { finish } from '../../life/analysis/pausable.ts';
import { Refusal } from '../../life/errors.ts';
import { describeIdentity } from '../../words/identity.ts';
import type { LifePattern } from './life-pattern.ts';

/** What a pattern leaves, under the names that `identify` uses. One that repeats from the start is taken apart too. */
export function finalCensusOf({ tree, world }: LifePattern, catalogue: Catalogue): Census {
  const settings = { ...settingsFor({ world, catalogue }), splitsRepeats: true };
  const { identity, sightings } = finish(analysisOfTree(tree, settings));
  if (sightings) return censusOf(sightings);
  throw new Refusal(`There is no census of this pattern. ${describeIdentity(identity)}`);
}
