import { blackboard } from './blackboard.ts';
import { brightspace } from './brightspace.ts';
import { canvas } from './canvas.ts';
import type { Format, Lms } from './gradebook.ts';
import { moodle } from './moodle.ts';
import { moodleGrades } from './moodle-grades.ts';
import { plain } from './plain.ts';

/** In the order in which they are tried. */
export const FORMATS: Record<Lms, Format> = {
  canvas,
  brightspace,
  blackboard,
  moodle,
  'moodle-grades': moodleGrades,
  plain,
};
