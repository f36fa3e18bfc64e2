import type { Exercise } from '../../../../src/exercises/exercise-schema.ts';
import type { Variant } from '../../../../src/exercises/kinds/index.ts';
import { layOut } from '../../../../src/exercises/variant.ts';
import { Refusal } from '../../../../src/life/errors.ts';
import { formatRule } from '../../../../src/life/rule.ts';
import { seededRandom } from '../../../../src/life/soup.ts';
import { blankForm, FORM_KINDS, type Form, kindFormOf } from './form.ts';
import { requirementsFormOf } from './requirements-form.ts';

/** The form that shows an exercise, or null if it holds what no form can: code, variants, or evidence from several starts. */
export function formOf({ title = '', turn = false, variants }: Exercise): Form | null {
  const [variant] = variants;
  if (variants.length > 1 || !FORM_KINDS.includes(variant.kind)) return null;
  try {
    // The form shows no random draw.
    const task = layOut({ ...variant, random: undefined } as Variant, 'none', seededRandom(0));
    const own = kindFormOf(variant).read(variant, task);
    if (!own) return null;
    const { kind, prompt, hints, explanation = '', board, solution } = task;
    return {
      ...blankForm(),
      ...{ kind, title, turn, prompt, explanation, hints: hints.join('\n') },
      ...(board && {
        cells: board.cells,
        columns: board.view.width,
        rows: board.view.height,
        edges: board.world.edges.kind,
        rule: formatRule(board.world.rule),
        showsBoard: true,
      }),
      ...('require' in task && { require: requirementsFormOf(task.require) }),
      ...(solution && 'rle' in solution && { solution }),
      ...own,
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return null;
  }
}
