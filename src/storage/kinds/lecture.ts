import { countOf } from '../../words/numbers.ts';
import { PICKED_LECTURE_FORMAT, type PickedLecture } from '../lecture-link.ts';
import type { Kind } from '../store/kind.ts';

export const LECTURE: Kind<PickedLecture> = {
  name: 'lecture',
  version: 1,
  read: (data, version) => PICKED_LECTURE_FORMAT.read(data, version),
  describe: ({ title, slides }) => ({
    name: title.trim() || 'Untitled lecture',
    summary: countOf(slides.length, 'slide'),
  }),
  pathOf: (id) => `/teach/lecture/#saved=${id}`,
  renamed: (lecture, title) => ({ ...lecture, title }),
};
