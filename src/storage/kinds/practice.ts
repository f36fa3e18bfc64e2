import type { Kind } from '../store/kind.ts';

export interface PracticeAnswer {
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
    if (!Number.isInteger((data as PracticeAnswer).round)) throw new TypeError('This is not an answer.');
    return data as PracticeAnswer;
  },
  describe: ({ round, answer }, id) => ({
    name: id,
    summary: `Version ${round + 1}, ${answer === undefined ? 'not yet answered' : 'answered'}`,
  }),
  pathOf: (id) => `/exercises/#exercise-${id}`,
};
