import { boardAnswer } from '../../../../src/exercises/answer.ts';
import type { TaskBoard } from '../../../../src/exercises/kinds/frame.ts';
import { kindOf, takes } from '../../../../src/exercises/kinds/index.ts';
import { formatRule, LIFE, parseRule, sameRule } from '../../../../src/life/rule.ts';
import { boardIn, type SketchForm, type Written, writtenFrame } from '../../../exercise/kinds/form.ts';
import { canTurn, type Form, hasBoard, hasSetting, isDrawn, isSolvedByHand, kindFormOf } from './form.ts';
import { faultInRequirements, requirementsOf } from './requirements-form.ts';

const MOST_HINTS = 6;

/** Without what is left over from another kind. */
function sketchOf(form: Form): SketchForm {
  return {
    ...form,
    cells: isDrawn(form) ? form.cells : [],
    edges: hasSetting(form, 'edges') ? form.edges : 'plane',
    rule: hasSetting(form, 'rule') ? form.rule : formatRule(LIFE),
  };
}

/** The board as it is drawn, under the rule that it runs by. */
export function boardOf(form: Form): TaskBoard {
  const sketch = sketchOf(form);
  return boardIn({ ...sketch, rule: kindFormOf(form).board?.secretRule?.(form) ?? sketch.rule });
}

export function usualPrompt(form: Form): string {
  return kindFormOf(form).usualPrompt?.(form) ?? '';
}

/** The next thing that the form needs before it is an exercise at all. */
export function faultIn(form: Form): string | undefined {
  const { board, fault } = kindFormOf(form);
  if (!form.prompt.trim() && !usualPrompt(form)) return 'Write the question.';
  if (isDrawn(form) && !board?.mayBeEmpty && form.cells.length === 0) return 'Draw something on the board.';
  const own = fault?.(form);
  if (own) return own;
  if (hintsOf(form).length > MOST_HINTS) return `Give at most ${MOST_HINTS} hints.`;
  if (takes(form, 'require')) return faultInRequirements(form.require);
}

/** The exercise as a file would have it, but for its id. A field that is left out is `undefined`. */
export function fieldsOf(form: Form): Written {
  const hints = hintsOf(form);
  return {
    kind: form.kind,
    title: form.title.trim() || kindOf(form).label,
    prompt: form.prompt.trim() || usualPrompt(form),
    turn: (form.turn && canTurn(form)) || undefined,
    board: hasBoard(form) ? writtenBoard(sketchOf(form)) : undefined,
    ...kindFormOf(form).write(form),
    ...(takes(form, 'require') && { require: requirementsOf(form.require) }),
    hints: hints.length > 0 ? hints : undefined,
    ...(isSolvedByHand(form) && { solution: form.solution }),
    explanation: form.explanation.trim() || undefined,
  };
}

function hintsOf({ hints }: Form): string[] {
  return hints
    .split('\n')
    .map((hint) => hint.trim())
    .filter(Boolean);
}

function writtenBoard(sketch: SketchForm): Written {
  const { rle, x, y } = boardAnswer(sketch.cells);
  return {
    ...writtenFrame(sketch),
    ...(sketch.cells.length > 0 && { rle, at: `${x},${y}` }),
    ...(!sameRule(parseRule(sketch.rule), LIFE) && { rule: sketch.rule }),
  };
}
