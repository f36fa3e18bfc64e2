import type { Progress } from '../../src/storage/progress.ts';

export interface LessonEntry {
  readonly slug: string;
  readonly href: string;
  readonly number: number;
  readonly exerciseIds: readonly string[];
}

export interface Standing {
  readonly next: LessonEntry;
  readonly invitation: string;
  readonly summary: string;
}

/** How far a reader has come in this course, and where to go on from. Null for one who has not begun. */
export function standingIn(lessons: readonly LessonEntry[], progress: Progress): Standing | null {
  const { read } = progress;
  const unread = lessons.filter(({ slug }) => !read.includes(slug));
  const exerciseIds = lessons.flatMap((lesson) => lesson.exerciseIds);
  const solved = exerciseIds.filter((id) => progress.solved.includes(id)).length;
  if (unread.length === lessons.length && solved === 0) return null;

  const furthest = lessons.findLast(({ slug }) => read.includes(slug))?.number ?? 0;
  const next = unread.find(({ number }) => number > furthest) ?? unread[0];
  const exercises = exerciseIds.length > 0 ? `, ${solved} of ${exerciseIds.length} exercises solved` : '';
  return {
    next: next ?? (lessons[0] as LessonEntry),
    invitation: next ? `Continue with lesson ${next.number}` : 'Read it again',
    summary: `${lessons.length - unread.length} of ${lessons.length} lessons read${exercises}.`,
  };
}
