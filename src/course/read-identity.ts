import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { z } from 'zod';
import { ContentError } from '../input/content-error.ts';
import { decodeOrRefuse } from '../input/text.ts';
import { accentProperties } from './accent.ts';
import { BUILT_IN_COURSE, courseFile, shown } from './course-files.ts';
import { homeSchema } from './course-schema.ts';
import { findFileOrRefuse, PICTURE, PICTURE_KINDS, type PublishedFile } from './published-files.ts';
import { readPlan, readYaml } from './read-course.ts';

/** Whose course it is, and how it looks. */
export interface Identity {
  readonly institution?: string;
  /** As "A, B and C". Empty if there are none. */
  readonly authors: string;
  readonly logo?: PublishedFile & { readonly where: string };
  readonly headline: string;
  readonly prerequisites?: string;
  /** The theme's properties that the course sets. */
  readonly accent?: Record<string, string>;
}

export type Home = z.output<typeof homeSchema> & { readonly file: string };

export function readIdentity(courseDir: string): Identity {
  const { title, institution, authors, logo, headline = title, prerequisites, accent } = readPlan(courseDir);
  const where = `${shown(join(courseDir, 'course.yaml'))}: logo`;
  if (logo && !PICTURE.test(logo))
    throw new ContentError(where, `a page cannot show "${logo}". Save it as ${PICTURE_KINDS}.`);
  return {
    institution,
    authors: new Intl.ListFormat('en-GB').format(authors),
    logo: logo ? { ...findFileOrRefuse(courseDir, '', logo, where), where } : undefined,
    headline,
    prerequisites,
    accent: accent ? accentProperties(accent) : undefined,
  };
}

export function readHome(courseDir: string): Home {
  const file = courseFile(courseDir, 'home.yaml');
  return { ...readYaml(file, homeSchema), file: shown(file) };
}

/** A course's own credits come first. The built-in ones stay, since every course has the built-in patterns. */
export function readCredits(courseDir: string): string {
  const files = [...new Set([courseDir, BUILT_IN_COURSE])].map((each) => join(each, 'credits.md')).filter(existsSync);
  return files.map((file) => decodeOrRefuse(readFileSync(file), shown(file))).join('\n\n');
}
