import { existsSync, readdirSync } from 'node:fs';
import { basename, isAbsolute, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ContentError, parseOrRefuse } from '../input/content-error.ts';
import { idSchema } from '../input/fields.ts';

/** Every course lies over this one: a file that it lacks is taken from here. */
export const BUILT_IN_COURSE = fileURLToPath(new URL('../../content', import.meta.url));

export interface CourseFile {
  readonly id: string;
  readonly file: string;
  /** Whether it comes from the built-in course to another. Such a file gives way quietly if it does not fit. */
  readonly isInherited: boolean;
}

/** The course that a command means: the one named, or the one that it is run in, or else the built-in one. */
export function courseAt(named: string | undefined): string {
  return resolve(named ?? (existsSync('course.yaml') ? '.' : BUILT_IN_COURSE));
}

/** The course's own file at a path, or else the built-in one. */
export function courseFile(courseDir: string, ...path: string[]): string {
  const [own, builtIn] = [join(courseDir, ...path), join(BUILT_IN_COURSE, ...path)];
  return existsSync(own) || !existsSync(builtIn) ? own : builtIn;
}

/** The course's own files in a folder and the built-in ones that they do not replace, in the order of their ids. */
export function courseFiles(courseDir: string, folder: string, extension: string): CourseFile[] {
  const own = idsIn(join(courseDir, folder), extension);
  const ids = [...new Set([...own, ...idsIn(join(BUILT_IN_COURSE, folder), extension)])];
  return ids
    .map((id) => ({ id, file: courseFile(courseDir, folder, id + extension), isInherited: !own.includes(id) }))
    .sort((a, b) => (a.id + extension < b.id + extension ? -1 : 1));
}

/** A path as an error should show it: from where the command was run, which the build has since left. */
export function shown(path: string): string {
  const near = relative(process.env.GLIDERBOOK_RUN_IN ?? process.cwd(), path);
  return near.startsWith('..') || isAbsolute(near) ? path : near;
}

/** A file of another kind is refused and not skipped, lest a claim in `glider.yml` go unproved. */
export function idsIn(folder: string, extension: string): string[] {
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => !/^\.|~$|^Thumbs\.db$/.test(name)) : [];
  // Pictures and handouts may lie beside the lessons.
  const ours = extension === '.mdx' ? files.filter((name) => /\.(mdx?|markdown)$/i.test(name)) : files;
  return ours.sort().map((name) => {
    const where = shown(join(folder, name));
    if (!name.endsWith(extension))
      throw new ContentError(where, `only ${extension} files belong here. Rename or move it.`);
    return parseOrRefuse(idSchema, basename(name, extension), `${where}: the file's name`);
  });
}
