import type { Analysis } from '../../life/analysis/analysis.ts';
import { OutOfBudget } from '../../life/analysis/budget.ts';
import { shapeNamed } from '../../life/analysis/census.ts';
import type { Pattern } from '../../life/pattern.ts';
import type { World } from '../../life/world.ts';
import { describeRequirements } from '../describe.ts';
import { findNamed, sameName } from '../names.ts';
import type { Requirements } from '../require-schema.ts';
import { type Finding, needsReview } from '../result.ts';
import { findBarred } from './barred.ts';
import { CHECK_BUDGET, type CheckContext, examine, outlasts } from './context.ts';
import { type Field, type Miss, notBackAt, returnIsDueAt, SIZES, TESTS } from './requirement-tests.ts';
import { missOfRunaway } from './runaway.ts';
import { Subject } from './subject.ts';

const ESSENTIAL: readonly Field[] = ['kind', 'name', 'leaves', 'not'];
/** These go through every phase of a pattern that repeats. */
const BY_PHASE: readonly Field[] = [...SIZES, 'leaves', 'oneObject'];
/** What that costs for each cell of each phase, in cell-generations. */
const PHASE_COST = 100;

export const OUT_OF_BUDGET = needsReview(
  `The engine could not tell what this pattern does within its budget of ${CHECK_BUDGET / 1e6} million cell-generations.`,
);

/** Holds cells against requirements. Null means that the budget ran out before there was an answer either way. */
export async function checkRequirements(
  cells: Pattern,
  world: World,
  require: Requirements,
  context: CheckContext,
): Promise<Finding[] | null> {
  const words = describeRequirements(require) as Record<Field, string>;
  const fields = Object.keys(words) as Field[];
  const only = (field: Field, miss: Partial<Finding>): Finding[] => [
    { requirement: words[field], met: false, essential: true, ...miss },
  ];
  if (cells.length === 0) return only(fields[0] as Field, { detail: 'The board is empty.' });

  // A wrong name, or no return when one is due, settles the mark however long the pattern would go on.
  const misnamed =
    require.name !== undefined &&
    !sameName(
      shapeNamed(cells, world, context.catalogue)?.name,
      findNamed(context.library, require.name)?.name ?? require.name,
    );
  const due = returnIsDueAt(require);
  const analysis = await examine(cells, world, context, misnamed ? 0 : due);
  const subject = new Subject(cells, world, analysis, context);
  const isUnknown = analysis.identity.kind === 'unknown';
  if (isUnknown) {
    if (outlasts(analysis, due)) return only(due > 1 ? 'period' : 'kind', notBackAt(due, subject, require));
    const detail = 'These cells are none of its phases, whichever way round it is.';
    if (misnamed) return only('name', { detail, evidence: subject.evidence(0, cells) });
    const runaway = missOfRunaway(subject, analysis, require, fields);
    if (runaway) return only(...runaway);
  }

  let barred: Miss | undefined;
  const test = (field: Field): Miss | undefined =>
    field === 'not' ? barred : TESTS[field](subject, require as Required<Requirements>);
  // Once the kind is wrong, a wrong period or speed is no news.
  const wrongKind = require.kind && !isUnknown && test('kind');
  if (wrongKind) return only('kind', wrongKind);
  try {
    barred = await findBarred(cells, world, analysis, require.not ?? [], context);
  } catch (error) {
    if (error instanceof OutOfBudget) return null;
    throw error;
  }
  const isOpen = isUnknown
    ? fields.some((field) => field !== 'not' && !SIZES.includes(field))
    : fields.some((field) => BY_PHASE.includes(field)) && costOfPhases(analysis) > CHECK_BUDGET;
  if (isOpen) return barred ? only('not', barred) : null;

  const misses = fields.map(test);
  // A single cell meets most limits of size, so meeting nothing else earns nothing.
  const onlySizesMet = fields.every((field, index) => SIZES.includes(field) || misses[index]);
  return fields.map((field, index) => ({
    requirement: words[field],
    met: !misses[index],
    essential: ESSENTIAL.includes(field) || (onlySizesMet && !SIZES.includes(field)),
    ...misses[index],
  }));
}

function costOfPhases({ fate, populations }: Analysis): number {
  if (fate?.kind !== 'repeats') return 0;
  // A long common period is worked out from its parts, and not watched to its end.
  const watched = populations.slice(0, fate.cycle.period);
  return (PHASE_COST * watched.reduce((sum, population) => sum + population, 0) * fate.cycle.period) / watched.length;
}
