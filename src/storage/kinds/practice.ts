import { gistOf, isGiven } from '../given-answer.ts';
import type { Kind } from '../store/kind.ts';

export interface PracticeAnswer {
  /** The exercise's, for My work. The first release did not keep it. */
  readonly title?: string;
  /** Which version of the exercise it answers. */
  readonly round: number;
  readonly answer?: unknown;
  /** Whether this version has had an honest try, which earns its solution. */
  readonly tried?: boolean;
}

/** The answer to an exercise of the bank, whose id it has. */
export const PRACTICE: Kind<PracticeAnswer> = {
  name: 'practice',
  version: 1,
  read(data) {
    const { round, title = '' } = data as PracticeAnswer;
    if (!Number.isInteger(round) || round < 0 || typeof title !== 'string')
      throw new TypeError('This is not an answer.');
    return data as PracticeAnswer;
  },
  describe: ({ title, round, answer }, id) => ({
    name: title ?? id,
    summary: `Version ${round + 1}: ${isGiven(answer) ? gistOf(answer) : 'no answer yet'}`,
  }),
  pathOf: (id) => `/exercises/#exercise-${id}`,
  merged: (here, other) => (isGiven(here.answer) || !isGiven(other.answer) ? here : other),
};
