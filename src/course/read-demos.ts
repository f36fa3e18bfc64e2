import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { ContentError } from '../input/content-error.ts';
import { capitalised } from '../words/numbers.ts';
import { BUILT_IN_COURSE, courseFile, shown } from './course-files.ts';
import { lessonFile, readSlugs } from './read-course.ts';

export interface DemoFile {
  /** `TallyCounter`, for `tally-counter.tsx`. */
  readonly tag: string;
  readonly file: string;
  /** The `.build.ts` beside it. */
  readonly buildFile?: string;
  /** Without a default export, it is a helper. */
  readonly isDemo: boolean;
  /** Whether a lesson of the course has its tag. Only then is it built. */
  readonly isUsed: boolean;
}

const DEFAULT_EXPORT = /^\s*export\s+(default\b|\{[^}]*\bdefault\s*[,}])/m;

/** Every `.tsx` under `demos/`. A course's own demo takes the place of a built-in one of the same name. */
export function readDemos(courseDir: string): DemoFile[] {
  const lessons = readSlugs(courseDir).map((slug) => readFileSync(lessonFile(courseDir, slug), 'utf8'));
  const used = new Set(lessons.flatMap((text) => text.match(/(?<=<)[A-Z]\w*/g) ?? []));
  const read = (path: string): DemoFile => {
    const tag = basename(path, '.tsx').split(/[-_ ]/).map(capitalised).join('');
    const file = courseFile(courseDir, 'demos', path);
    const buildFile = courseFile(courseDir, 'demos', path.replace(/\.tsx$/, '.build.ts'));
    const isDemo = DEFAULT_EXPORT.test(readFileSync(file, 'utf8'));
    return { tag, file, buildFile: existsSync(buildFile) ? buildFile : undefined, isDemo, isUsed: used.has(tag) };
  };
  const ownPaths = pathsIn(courseDir);
  const own = ownPaths.map(read);
  const ownDemos = own.filter(({ isDemo }) => isDemo);
  for (const demo of ownDemos) {
    const twin = demo.isUsed && ownDemos.find(({ tag, file }) => tag === demo.tag && file !== demo.file);
    if (twin) throw new ContentError(shown(twin.file), `${shown(demo.file)} is <${demo.tag}> too. Rename one.`);
  }
  const inherited = pathsIn(BUILT_IN_COURSE)
    .filter((path) => !ownPaths.includes(path))
    .map(read)
    .filter(({ tag }) => !ownDemos.some((demo) => demo.tag === tag));
  return [...inherited, ...own];
}

function pathsIn(courseDir: string): string[] {
  const folder = join(courseDir, 'demos');
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const isHidden = (path: string): boolean => path.split(sep).some((name) => /^(\.|node_modules$)/.test(name));
  return paths.filter((path) => path.endsWith('.tsx') && !isHidden(path)).sort();
}
