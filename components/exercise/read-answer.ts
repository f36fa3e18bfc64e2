import { BOARD_ANSWER, cellsDrawn } from '../../src/exercises/answer.ts';
import type { Task } from '../../src/exercises/task.ts';
import { Refusal } from '../../src/life/errors.ts';
import type { Pattern } from '../../src/life/pattern.ts';

// An answer on screen may have come from anyone's file. These give undefined for one that cannot be shown.

export function unlessRefused<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

export function drawingIn(answer: unknown, { board }: Task): Pattern | undefined {
  const { data } = BOARD_ANSWER.schema.safeParse(answer);
  return data && board && unlessRefused(() => cellsDrawn(data, board.world));
}

/** Of any length, so that what is past its limit stays in its editor. */
export function typedAs(field: string, answer: unknown): string | undefined {
  const typed = Object(answer)[field];
  return typeof typed === 'string' ? typed : undefined;
}
