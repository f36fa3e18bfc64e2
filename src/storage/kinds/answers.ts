import { countOf } from '../../words/numbers.ts';
import { type StudentWork, WORK_FORMAT } from '../assignment-work.ts';
import type { Kind } from '../store/kind.ts';

/** One student's work on one assignment. The title and the link's fragment are the last that were used. */
export interface Answers {
  readonly title: string;
  readonly fragment: string;
  readonly student: StudentWork;
}

/** Its id is `<assignment's id>/<student's id, folded>`, so that it is the same on every device. */
export const ANSWERS: Kind<Answers> = {
  name: 'answers',
  version: 1,
  read(data) {
    const { title, fragment, students } = WORK_FORMAT.read({ ...Object(data), students: [Object(data).student] }, 1);
    return { title, fragment, student: students[0] as StudentWork };
  },
  describe: ({ title, student }) => ({
    name: title,
    owner: `${student.name} (${student.id})`,
    summary: countOf(
      new Set(student.attempts.flatMap(({ exercise, answer }) => (answer ? exercise : []))).size,
      'answer',
    ),
  }),
  pathOf: (id) => `/assignment/#saved=${encodeURIComponent(id)}`,
};
