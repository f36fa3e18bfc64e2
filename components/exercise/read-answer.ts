import { ANSWER_SCHEMAS } from '../../src/exercises/answer-schema.ts';
import { readBoardAnswer } from '../../src/exercises/check/check.ts';
import type { Task } from '../../src/exercises/task.ts';
import { Refusal } from '../../src/life/errors.ts';
import type { Pattern } from '../../src/life/pattern.ts';
import { parseRule, type Rule } from '../../src/life/rule.ts';

// An answer on screen may have come from anyone's file. These give undefined for one that cannot be shown.

function unlessRefused<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

export function drawingIn(answer: unknown, { board }: Task): Pattern | undefined {
  return board && unlessRefused(() => readBoardAnswer(answer, board));
}

/** Of any length, so that code past the limit stays in its editor. */
export function codeIn(answer: unknown): string | undefined {
  const { code } = (answer ?? {}) as { code?: unknown };
  return typeof code === 'string' ? code : undefined;
}

/** Of any length, too. */
export function textIn(answer: unknown): string | undefined {
  const { text } = (answer ?? {}) as { text?: unknown };
  return typeof text === 'string' ? text : undefined;
}

export function ruleIn(answer: unknown): Rule | undefined {
  const { data } = ANSWER_SCHEMAS.rule.safeParse(answer);
  return data && unlessRefused(() => parseRule(data.rule));
}
