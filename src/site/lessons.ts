import bank from 'virtual:gliderbook/bank';
import { lessonFiles } from 'virtual:gliderbook/course';
import library from 'virtual:gliderbook/library';
import type { MDXInstance } from 'astro';
import { type LessonFacts, lessonSchema } from '../course/course-schema.ts';
import { findPattern, type LibraryPattern } from '../course/library.ts';
import { parseOrRefuse } from '../input/content-error.ts';
import type { LessonOutline } from './lesson-data.ts';
import { withBase } from './with-base.ts';

export interface Lesson extends Omit<LessonFacts, 'emblem'> {
  readonly slug: string;
  readonly href: string;
  /** Its place in the course, from 1. */
  readonly number: number;
  readonly part: string;
  readonly emblem: LibraryPattern;
  readonly exerciseIds: readonly string[];
  readonly outline: LessonOutline;
  readonly Content: MDXInstance<object>['Content'];
}

let loaded: Promise<readonly Lesson[]> | undefined;

/** Every lesson, in the order of the course. Each page asks, so a build keeps them. The development server cannot. */
export function allLessons(): Promise<readonly Lesson[]> {
  if (!loaded || !import.meta.env.PROD) loaded = loadLessons();
  return loaded;
}

function loadLessons(): Promise<Lesson[]> {
  return Promise.all(
    lessonFiles.map(async ({ slug, part, file, load }, index) => {
      const { frontmatter, Content } = await load();
      const { outline, ...written } = frontmatter;
      const facts = parseOrRefuse(lessonSchema, written, file);
      const emblem = findPattern(library, facts.emblem, file);
      const exerciseIds = bank.filter(({ lesson }) => lesson === slug).map(({ id }) => id);
      return {
        ...facts,
        exerciseIds,
        slug,
        href: withBase(`/lessons/${slug}/`),
        number: index + 1,
        part,
        emblem,
        outline,
        Content,
      };
    }),
  );
}

export function byPart(lessons: readonly Lesson[]): { title: string; lessons: Lesson[] }[] {
  const titles = [...new Set(lessons.map(({ part }) => part))];
  return titles.map((title) => ({ title, lessons: lessons.filter(({ part }) => part === title) }));
}
