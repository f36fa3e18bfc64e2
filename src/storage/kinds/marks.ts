import { type Decisions, readDecisions } from '../../gradebook/decisions.ts';
import { countOf } from '../../words/numbers.ts';
import type { Kind } from '../store/kind.ts';

/** The instructor's decisions about an assignment, whose id it has. */
export const MARKS: Kind<Decisions> = {
  name: 'marks',
  version: 1,
  read: (data) =>
    readDecisions(
      { name: 'Saved decisions', bytes: new TextEncoder().encode(JSON.stringify(data)) },
      Object(data).assignment,
    ),
  describe: ({ assignment, marks }) => ({ name: assignment, summary: `${countOf(marks.length, 'mark')} by hand` }),
  pathOf: (id) => `/teach/mark/#saved=${id}`,
};
