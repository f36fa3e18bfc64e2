import type { Answer } from '../../../src/exercises/answer.ts';
import type { Task } from '../../../src/exercises/task.ts';

export const STARTING_AGAIN = 'Before starting again';

/** Undefined takes the answer back. A change that throws work away says `why`, so that the answer before is kept. */
export type OnAnswer = (answer: Answer | undefined, why?: string) => void;

export interface EditorProps<Kind extends Task['kind']> {
  task: Task<Kind>;
  /** Whatever was saved, which may be nothing or nonsense. */
  answer: unknown;
  onAnswer: OnAnswer;
}
