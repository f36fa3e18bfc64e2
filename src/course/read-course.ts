import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { z } from 'zod';
import { ContentError, parseOrRefuse, suggest } from '../input/content-error.ts';
import { decodeOrRefuse } from '../input/text.ts';
import { parseYaml } from '../input/yaml.ts';
import { courseFile, courseFiles, shown } from './course-files.ts';
import { type CoursePlan, courseSchema } from './course-schema.ts';
import type { LibraryPattern } from './library.ts';
import { patternSchema } from './pattern-schema.ts';

export interface Course extends CoursePlan {
  readonly library: readonly LibraryPattern[];
}

export const lessonFile = (courseDir: string, slug: string): string => courseFile(courseDir, 'lessons', `${slug}.mdx`);
export const patternFile = (courseDir: string, id: string): string => courseFile(courseDir, 'patterns', `${id}.yaml`);

export function readCourse(courseDir: string): Course {
  return { ...readPlan(courseDir), library: readLibrary(courseDir) };
}

/** The slugs of the course's lessons, in order. */
export function readSlugs(courseDir: string): string[] {
  return readPlan(courseDir).parts.flatMap(({ lessons }) => lessons);
}

/** Reads `course.yaml`, and holds it against the lessons that are there. */
export function readPlan(courseDir: string): CoursePlan {
  const planFile = join(courseDir, 'course.yaml');
  if (!existsSync(planFile))
    throw new ContentError(shown(planFile), 'no such file. Name a folder that holds a course.');
  const plan = readYaml(planFile, courseSchema);
  const listed = plan.parts.flatMap(({ lessons }) => lessons);
  const files = courseFiles(courseDir, 'lessons', '.mdx');
  const written = files.map(({ id }) => id);
  for (const [index, slug] of listed.entries()) {
    if (listed.indexOf(slug) < index) throw new ContentError(shown(planFile), `"${slug}" is listed twice. Remove one.`);
    if (written.includes(slug)) continue;
    throw new ContentError(
      shown(planFile),
      `unknown lesson "${slug}". ${suggest(slug, written, `Write lessons/${slug}.mdx.`)}`,
    );
  }
  const twice = plan.parts.find(({ title }, index) => plan.parts.findIndex((part) => part.title === title) < index);
  if (twice) throw new ContentError(shown(planFile), `two parts are called "${twice.title}". Rename one.`);
  const unlisted = files.find(({ id, isInherited }) => !isInherited && !listed.includes(id));
  if (unlisted) {
    const mend = `Add "${unlisted.id}" to course.yaml, or delete the file.`;
    throw new ContentError(shown(unlisted.file), `no part lists this lesson. ${mend}`);
  }
  return plan;
}

export function readLibrary(courseDir: string): LibraryPattern[] {
  return courseFiles(courseDir, 'patterns', '.yaml').map(({ id, file }) => ({ id, ...readYaml(file, patternSchema) }));
}

export function readYaml<Schema extends z.ZodType>(file: string, schema: Schema): z.output<Schema> {
  return parseOrRefuse(schema, readData(file), shown(file));
}

const parsed = new Map<string, { text: string; data: unknown }>();

/** A build asks for each file dozens of times, so it is parsed again only when its text has changed. */
export function readData(file: string): unknown {
  const text = decodeOrRefuse(readFileSync(file), shown(file));
  const known = parsed.get(file);
  const data = known?.text === text ? known.data : parseYaml(text, shown(file));
  parsed.set(file, { text, data });
  return structuredClone(data);
}
