import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** All that comes with a file, leaving out types, workers and whatever is fetched on first use. */
function loadedWith(entry: string): string[] {
  const files = new Set([entry]);
  for (const file of files) {
    const imports = readFileSync(file, 'utf8').matchAll(/^(?:import|export) (?!type )[^;]*from '(\.[^']*)';/gm);
    for (const [, path] of imports) files.add(posix.join(posix.dirname(file), path));
  }
  return [...files];
}

test('an opened exercise loads no checker, no part of the composer and no code editor', () => {
  const files = loadedWith('components/exercise/practice/mount.tsx');
  expect(files).toContain('src/exercises/kinds/build/kind.ts');
  expect(files.filter((file) => /\/(check|forms?|code-editor)\.tsx?$|components\/teach/.test(file))).toEqual([]);
});
