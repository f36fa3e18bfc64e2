import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { unescape as decode } from 'node:querystring';
import { ContentError, suggest } from '../input/content-error.ts';
import { BUILT_IN_COURSE, courseFile } from './course-files.ts';

/** A file of the course, such as a picture, that goes into the site as it is. */
export interface PublishedFile {
  readonly file: string;
  /** From the site's root, ready for a page. */
  readonly href: string;
}

/** Where a file from outside `public/` is published. Only one that a page uses is, so a draft beside it stays private. */
const MEDIA = '/media/';
const PUBLIC = 'public/';

export const PICTURE = /\.(png|jpe?g|svg|gif|webp|avif)$/i;
export const PICTURE_KINDS = 'png, jpg, svg, gif, webp or avif';

export const encodePath = (path: string): string => encodeURI(path).replace(/[#?]/g, encodeURIComponent);

/** The file that an author means by a path: from a folder of the course, or else from `public/`. */
export function findFile(courseDir: string, folder: string, written: string): PublishedFile | undefined {
  const paths = [written, decode(written)].flatMap((each) => pathsMeant(folder, each));
  const path = paths.find((each) => isInside(each) && isFile(courseFile(courseDir, each)));
  if (!path) return undefined;
  const href = path.startsWith(PUBLIC) ? `/${path.slice(PUBLIC.length)}` : MEDIA + path;
  return { file: courseFile(courseDir, path), href: encodePath(href) };
}

export function findFileOrRefuse(courseDir: string, folder: string, written: string, where: string): PublishedFile {
  const found = findFile(courseDir, folder, written);
  if (found) return found;
  if (/^(https?:)?\/\//i.test(written)) {
    const mend = 'Save a copy in the course, and give its path. For a film, use <Video>.';
    throw new ContentError(where, `"${written}" is on another host, and no page calls one unasked. ${mend}`);
  }
  const [path = ''] = pathsMeant(folder, decode(written));
  if (!isInside(path)) throw new ContentError(where, `"${written}" is outside the course's folder. Copy it in.`);
  const near = [
    ...(folder ? filesIn(join(courseDir, folder)) : readdirSync(courseDir)),
    ...filesIn(join(courseDir, PUBLIC)).map((each) => `/${each}`),
  ];
  const nameOf = (each: string): string => posix.parse(each).name.toLowerCase();
  const others = near.filter((each) => !each.endsWith('.mdx'));
  const namesake = others.find((each) => nameOf(each) === nameOf(path));
  const mend = namesake ? `Did you mean "${namesake}"?` : suggest(written, others, `Put it at ${path}.`);
  throw new ContentError(where, `there is no file "${written}". ${mend}`);
}

/** Everything in the course's `public/` and the built-in one, by its path from the site's root. */
export function publicPaths(courseDir: string): string[] {
  const paths = [courseDir, BUILT_IN_COURSE].flatMap((each) => filesIn(join(each, PUBLIC)));
  return [...new Set(paths)].filter((path) => !/(^|\/)(\.DS_Store|Thumbs\.db)$/.test(path)).map((path) => `/${path}`);
}

/** The course's file behind a path from the site's root, if there is one. */
export function fileAt(courseDir: string, sitePath: string): string | undefined {
  const paths = [posix.join(PUBLIC, posix.normalize(sitePath))];
  if (sitePath.startsWith(MEDIA)) paths.push(posix.normalize(sitePath.slice(MEDIA.length)));
  return paths
    .filter(isInside)
    .map((path) => courseFile(courseDir, path))
    .find(isFile);
}

/** With forward slashes on any system. */
export function filesIn(folder: string): string[] {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return paths.filter((path) => isFile(join(folder, path))).map((path) => path.replaceAll(sep, '/'));
}

function pathsMeant(folder: string, written: string): string[] {
  const path = written.replaceAll('\\', '/');
  return (path.startsWith('/') ? [PUBLIC] : [folder, PUBLIC]).map((from) => posix.join(from, path));
}

const isInside = (path: string): boolean => !path.split(/[\\/]/).includes('..');
const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();
