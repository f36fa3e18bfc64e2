import { z } from 'zod';
import { populationOf } from '../../life/tree/measure.ts';
import { countOf, formatNumber } from '../../words/numbers.ts';
import { edgesSchema } from '../lab-link.ts';
import type { Kind } from '../store/kind.ts';

const snapshotSchema = z.object({
  cells: z.object({
    level: z.int(),
    root: z.int(),
    leaves: z.instanceof(Uint16Array),
    branches: z.instanceof(Uint32Array),
  }),
  generation: z.bigint(),
});
const schema = z.object({
  name: z.string(),
  edited: z.boolean(),
  rule: z.string(),
  edges: edgesSchema,
  start: snapshotSchema,
  now: snapshotSchema,
});

export type SavedPattern = z.output<typeof schema>;

/** Its entry's `view` is the lab's outlook, so that a pan does not write the cells again. */
export const LAB_PATTERN: Kind<SavedPattern> = {
  name: 'lab-pattern',
  version: 1,
  read: (data) => schema.parse(data),
  describe: ({ name, now }) => ({
    name: name.trim() || 'Untitled',
    summary: `${countOf(populationOf(now.cells), 'cell')} at generation ${formatNumber(now.generation)}`,
  }),
  pathOf: (id) => `/lab/#saved=${id}`,
  renamed: (pattern, name) => ({ ...pattern, name, edited: true }),
};
