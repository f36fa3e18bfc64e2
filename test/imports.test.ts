import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** A folder is one directly inside `src` or `components`, with all that it holds. */
const folderOf = (file) => file.split('/').slice(0, 2).join('/');

/** Of types, values and styles, at once or later. */
const IMPORT = /(?:\bfrom |\bimport |\bimport\()['"](\.[^'"]*)['"]/g;

function importsIn(root) {
  return readdirSync(root, { recursive: true })
    .map((name) => `${root}/${name.replaceAll('\\', '/')}`)
    .filter((file) => /\.(tsx?|mjs|astro)$/.test(file))
    .flatMap((from) =>
      [...readFileSync(from, 'utf8').matchAll(IMPORT)].map(([, path]) => ({ from, to: posix.join(from, '..', path) })),
    );
}

/** The imports that close a cycle among folders, in order. Empty if there is none. */
function cycleIn(imports) {
  const cleared = new Set();
  function search(folder, path) {
    const start = path.findIndex(({ from }) => folderOf(from) === folder);
    if (start >= 0) return path.slice(start);
    if (cleared.has(folder)) return null;
    for (const edge of imports) {
      const cycle =
        folderOf(edge.from) === folder && folderOf(edge.to) !== folder && search(folderOf(edge.to), [...path, edge]);
      if (cycle) return cycle;
    }
    cleared.add(folder);
    return null;
  }
  return imports.reduce((cycle, { from }) => cycle ?? search(folderOf(from), []), null) ?? [];
}

test('no folder imports one that leads back to it', () => {
  expect(cycleIn([...importsIn('src'), ...importsIn('components')])).toEqual([]);
});

test('an import that leads back is found', () => {
  const back = { from: 'src/life/step.ts', to: 'components/lab/lab-page.tsx' };
  expect(cycleIn([...importsIn('components'), back])).toContainEqual(back);
});
