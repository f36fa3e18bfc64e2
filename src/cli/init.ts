import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { create as createTarball } from 'tar';
import { stringify } from 'yaml';
import { PACKAGE_ROOT } from '../build/package-root.ts';
import { BUILT_IN_COURSE } from '../course/course-files.ts';
import { readCourse } from '../course/read-course.ts';
import { ContentError } from '../input/content-error.ts';
import { capitalised } from '../words/numbers.ts';
import { describeFault } from './files.ts';

const TARBALL = 'gliderbook.tgz';
/** What a folder may hold and still count as empty: a fresh repository, or what a file browser leaves. */
const HARMLESS = ['.git', '.DS_Store', 'Thumbs.db'];

export async function initCourse(courseDir: string, { title }: { title?: string }): Promise<void> {
  const folder = resolve(courseDir);
  const isTaken = existsSync(folder) && (!statSync(folder).isDirectory() || contentsOf(folder).length > 0);
  if (isTaken) throw new Error(`${courseDir} is already there and is not an empty folder. Choose another name.`);

  const made = mkdirSync(folder, { recursive: true });
  try {
    cpSync(join(PACKAGE_ROOT, 'template'), folder, { recursive: true });
    // npm leaves a .gitignore out of a package.
    renameSync(join(folder, 'gitignore'), join(folder, '.gitignore'));
    writeFileSync(join(folder, 'course.yaml'), planOf(title ?? capitalised(basename(folder).replace(/[-_]+/g, ' '))));
    writeFileSync(join(folder, TARBALL), await packOurselves());
  } catch (error) {
    // Half a course would not build, and would stand in the way of another try.
    for (const path of made ? [folder] : contentsOf(folder).map((name) => join(folder, name)))
      rmSync(path, { recursive: true });
    throw new ContentError(courseDir, `${describeFault(error)}.`);
  }
  console.log(
    `Your course is in ${courseDir}. To see it, go into that folder and run:\n\n  npm install\n  npm start\n`,
  );
  console.log('Its README.md says what to change, and how to publish it.');
}

function contentsOf(folder: string): string[] {
  return readdirSync(folder).filter((name) => !HARMLESS.includes(name));
}

function planOf(title: string): string {
  const own = { title: 'Our own lessons', lessons: ['two-eaters'] };
  const parts = [...readCourse(BUILT_IN_COURSE).parts, own];
  return `${stringify({ version: 1, title })}
# Make it yours: take the # from the start of a line, and fill it in. The logo is a picture in this folder.
# institution: Your university
# authors: [Your name, A colleague]
# logo: logo.png
# headline: Simple rules, surprising worlds
# accent: "#8a1538"

# The lessons of the course, in order. Each is a file in lessons/, or else a built-in lesson.
# Delete a line to drop a lesson and its exercises, or move it to change the order.
${stringify({ parts })}`;
}

/** The course carries its own copy of Gliderbook, so that it builds anywhere, and with the version that it was made for. */
function packOurselves(): Promise<Buffer> {
  const { files } = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')) as { files: string[] };
  const options = { cwd: PACKAGE_ROOT, prefix: 'package', gzip: true, portable: true };
  return createTarball(options, ['package.json', ...files]).concat();
}
