import { z } from 'zod';
import { boardAnswer } from '../../../../src/exercises/answer.ts';
import { type Pattern, samePattern } from '../../../../src/life/pattern.ts';
import { formatRule, LIFE, parseRule } from '../../../../src/life/rule.ts';
import { generationsOf } from '../../../../src/life/step.ts';
import { Picture } from '../../../simulator/board/picture.tsx';
import { RuleSwitches } from '../../../simulator/rule-switches.tsx';
import { NeededNumber } from '../../../ui/fields.tsx';
import { boardIn, defineForm, type SketchForm, writtenFrame } from '../form.ts';

const own = z.object({
  secretRule: z.string().default('B36/S23'),
  /** How many steps of the secret rule are shown. */
  pairs: z.int().default(1),
});
type Form = SketchForm & z.output<typeof own>;

export const rule = defineForm({
  kind: 'rule',
  purpose: 'You draw a start and set a secret rule. Students see what happens next, and work out the rule.',
  own,
  board: { without: ['rule'], secretRule: ({ secretRule }) => secretRule },
  usualPrompt: () => 'Find a rule that fits the evidence.',
  write(form) {
    const boards = evidenceOf(form).map(boardAnswer);
    const evidence = boards.slice(1).map((after, index) => ({ before: boards[index], after }));
    // The secret rule goes in the solution and nowhere else.
    return { board: writtenFrame(form), evidence, solution: { rule: form.secretRule } };
  },
  read({ solution }, { board, evidence }) {
    if (!solution) return null;
    const [rule, cells, pairs] = [parseRule(solution.rule), evidence[0]?.before ?? [], evidence.length];
    const boards = generationsOf(cells, pairs + 1, { ...board.world, rule });
    const isOneRun = evidence.every(
      ({ before, after }, index) =>
        samePattern(before, boards[index] as Pattern) && samePattern(after, boards[index + 1] as Pattern),
    );
    return isOneRun ? { secretRule: formatRule(rule), cells, pairs } : null;
  },
  Fields({ form, onChange }) {
    const { view, world } = boardIn(form);
    const generations = evidenceOf(form).map((cells, number) => ({ cells, name: `Generation ${number}` }));
    return (
      <>
        <p>
          The secret rule is <b>{form.secretRule}</b>. It stays out of the link, and any rule that fits the evidence
          passes.
        </p>
        <RuleSwitches
          rule={parseRule(form.secretRule)}
          onChange={(rule) => onChange({ secretRule: formatRule(rule) })}
        />
        <NeededNumber
          label="Steps to show"
          value={form.pairs}
          min={1}
          max={6}
          onChange={(pairs) => onChange({ pairs })}
        />
        <ul className="maker-evidence" aria-label="The evidence">
          {generations.map(({ cells, name }) => (
            <li key={name} className="field-label">
              <Picture cells={cells} view={view} edges={world.edges} />
              {name}
            </li>
          ))}
        </ul>
        {form.cells.length > 0 && lifeFitsTheEvidence(form) && (
          <p className="warning">
            Life’s own rule fits this evidence, so B3/S23 would pass. To rule it out, change the drawing or the secret
            rule.
          </p>
        )}
      </>
    );
  },
});

/** The drawing and its next generations under the secret rule. */
function evidenceOf(form: Form): Pattern[] {
  return generationsOf(form.cells, form.pairs + 1, boardIn({ ...form, rule: form.secretRule }).world);
}

/** Whether a student could pass a rule exercise by answering B3/S23. */
export function lifeFitsTheEvidence(form: Form): boolean {
  const underLife = evidenceOf({ ...form, secretRule: formatRule(LIFE) });
  return evidenceOf(form).every((cells, generation) => samePattern(cells, underLife[generation] as Pattern));
}
