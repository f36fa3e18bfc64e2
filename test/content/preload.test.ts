import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { scriptsToPreload } from '../../src/build/preload.ts';

const IMPORTS = new Map([
  ['page.js', ['shared.js']],
  ['island.js', ['editor.js', 'shared.js']],
  ['editor.js', ['deep.js', 'island.js']],
  ['renderer.js', []],
  ['shared.js', []],
  ['deep.js', []],
  ['unused.js', []],
]);

function preloadsFor(client: string) {
  const { document } = parseHTML(`<html><body><script src="/course/page.js"></script>
    <astro-island client="${client}" component-url="/course/island.js" renderer-url="/course/renderer.js">`);
  return scriptsToPreload({ route: '/', document }, IMPORTS, '/course/');
}

test('a page drawn in the browser preloads all that its scripts import, however deep, once each', () => {
  expect(preloadsFor('only')).toEqual(
    ['page', 'island', 'renderer', 'shared', 'editor', 'deep'].map((name) => `/course/${name}.js`),
  );
});

test('a page that is readable without its scripts preloads none', () => {
  expect(preloadsFor('visible')).toEqual([]);
});
