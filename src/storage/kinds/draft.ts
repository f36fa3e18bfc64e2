import { countOf } from '../../words/numbers.ts';
import { DRAFT_FORMAT, type Draft } from '../draft.ts';
import type { Kind } from '../store/kind.ts';

/** An assignment in the making. */
export const DRAFT: Kind<Draft> = {
  name: 'draft',
  version: 1,
  read: (data) => DRAFT_FORMAT.read({ current: data, replaced: null, siteAddress: '' }, 1).current as Draft,
  describe: ({ file }) => ({
    name: file.title.trim() || 'Untitled assignment',
    summary: countOf(file.exercises.length, 'exercise'),
  }),
  pathOf: (id) => `/teach/#saved=${id}`,
  renamed: (draft, title) => ({ ...draft, file: { ...draft.file, title } }),
};
