import { LESSON_CELL } from '../../../src/storage/kinds/lesson-cell.ts';
import { PRACTICE } from '../../../src/storage/kinds/practice.ts';
import { type Entry, latestOf } from '../../../src/storage/store/entry.ts';
import type { LessonEntry } from '../standing.ts';

export interface CourseNames {
  readonly lessons: readonly (LessonEntry & { readonly title: string })[];
  readonly exerciseTitles: Readonly<Record<string, string>>;
}

/** What belongs to a part of the course goes by that part's present title. */
export function nameOf(entry: Entry, { lessons, exerciseTitles }: CourseNames): string {
  const stored = latestOf(entry)?.name ?? entry.id;
  if (entry.label) return entry.label;
  if (entry.kind === PRACTICE.name && Object.hasOwn(exerciseTitles, entry.id))
    return exerciseTitles[entry.id] as string;
  const [slug, cell = ''] = entry.id.split('/');
  const lesson = entry.kind === LESSON_CELL.name && lessons.find((each) => each.slug === slug);
  return lesson ? `${lesson.title}: ${cell.replaceAll('-', ' ')}` : stored;
}

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function when(atMs: number): string {
  return WHEN.format(atMs);
}
