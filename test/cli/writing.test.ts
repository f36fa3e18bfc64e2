import { spawnSync } from 'node:child_process';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { writeServiceWorker } from '../../src/build/offline/write-worker.ts';
import { writeNamed } from '../../src/cli/files.ts';
import { refuseOtherFolder, replaceSite } from '../../src/cli/replace-site.ts';
import { BIN, USER_ENV } from './gliderbook.ts';

const root = mkdtempSync(join(tmpdir(), 'gliderbook-writing-'));
afterAll(() => rmSync(root, { recursive: true }));

function folderOf(files: Record<string, string>) {
  const folder = mkdtempSync(join(root, 'case-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
const shell = (cwd: string, line: string) =>
  spawnSync('sh', ['-c', `gliderbook() { "$0" "${BIN}" "$@"; }; ${line}`, process.execPath], {
    cwd,
    env: USER_ENV,
    encoding: 'utf8',
  });
/** No file may grow past 1 MB at most, as on a disk that fills up. */
const SMALL_DISK = 'ulimit -f 1000';

test('a write that fails half way leaves the old file, and no other', () => {
  const folder = folderOf({ 'wide.rle': 'o1500$1500bo!', 'out.json': 'old' });
  const { status, stderr } = shell(folder, `${SMALL_DISK}; gliderbook convert wide.rle --to json --out out.json`);
  expect([status, stderr]).toEqual([1, 'out.json: file too large.\n']);
  expect(read(folder, 'out.json')).toBe('old');
  expect(readdirSync(folder).sort()).toEqual(['out.json', 'wide.rle']);
});

test('an init that fails half way leaves nothing', () => {
  const folder = folderOf({});
  const { status, stderr } = shell(folder, `${SMALL_DISK}; gliderbook init course`);
  expect([status, stderr, readdirSync(folder)]).toEqual([1, 'course: file too large.\n', []]);
});

test('a link is followed, even to nothing, and a private file stays private', () => {
  const folder = folderOf({});
  writeFileSync(join(folder, 'marks.csv'), 'old', { mode: 0o600 });
  for (const target of ['marks.csv', 'new/marks.csv']) {
    const link = join(folder, `link-${target.length}`);
    symlinkSync(target, link);
    writeNamed(link, 'new');
    expect([lstatSync(link).isSymbolicLink(), read(folder, target)]).toEqual([true, 'new']);
  }
  expect(statSync(join(folder, 'marks.csv')).mode & 0o777).toBe(0o600);
});

test('a pipe and /dev/stdout are written to, and not replaced', () => {
  const folder = folderOf({ 'a.rle': '3o!', log: 'before\n' });
  const convert = 'gliderbook convert a.rle --to cells --out';
  shell(folder, `mkfifo pipe; timeout 60 cat pipe >> log & ${convert} pipe; wait; ${convert} /dev/stdout >> log`);
  expect([read(folder, 'log'), lstatSync(join(folder, 'pipe')).isFIFO()]).toEqual(['before\nOOO\nOOO\n', true]);
});

test.each(['convert link.rle --to cells --out a.rle', 'run - --generations 1 --out a.rle < a.rle'])(
  '`%s` does not write over its input',
  (line) => {
    const folder = folderOf({ 'a.rle': '3o!' });
    const { status, stderr } = shell(folder, `ln -s a.rle link.rle; gliderbook ${line}`);
    expect([status, stderr, read(folder, 'a.rle')]).toEqual([1, expect.stringContaining('is an input'), '3o!']);
  },
);

function siteOf(files: Record<string, string>) {
  const folder = folderOf(files);
  writeServiceWorker(
    folder,
    Object.keys(files).map((name) => `/${name}`),
  );
  return folder;
}

test('a build takes away the files of the earlier build, and no others', () => {
  const out = siteOf({ 'index.html': 'old', 'lessons/é gone/index.html': 'old', '_astro/old.ttf': 'old' });
  writeFileSync(join(out, 'lessons/notes.pdf'), 'mine');
  refuseOtherFolder(out, 'dist');
  replaceSite(out, siteOf({ 'index.html': 'new', '_astro/new.js': 'new' }));
  expect(readdirSync(out, { recursive: true }).sort()).toEqual([
    '_astro',
    '_astro/new.js',
    'index.html',
    'lessons',
    'lessons/notes.pdf',
    'offline.js',
  ]);
  expect([read(out, 'index.html'), read(out, 'lessons/notes.pdf')]).toEqual(['new', 'mine']);
});

test('a build refuses the folder of some other Astro site, and takes a fresh repository', () => {
  expect(() => refuseOtherFolder(folderOf({ 'index.html': '', '_astro/a.js': '' }), 'blog')).toThrow(
    /^blog holds files/,
  );
  const out = folderOf({ '.git/HEAD': '' });
  refuseOtherFolder(out, 'dist');
  replaceSite(out, siteOf({ 'index.html': 'new' }));
  expect(existsSync(join(out, '.git/HEAD'))).toBe(true);
});
