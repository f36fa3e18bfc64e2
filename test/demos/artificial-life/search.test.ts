import { expect, test } from 'vitest';
import { cellsOf } from '../../../components/simulator/model/scene.ts';
import { solveJigsaw } from '../../../content/demos/artificial-life/jigsaw.ts';
import { searchForParent } from '../../../content/demos/artificial-life/search.ts';
import { describeSearch } from '../../../content/demos/artificial-life/search-words.ts';
import { type Box, cellsIn, contains, grow } from '../../../src/life/cell.ts';
import { formatPicture } from '../../../src/life/formats/picture.ts';
import type { Pattern } from '../../../src/life/pattern.ts';
import { soup } from '../../../src/life/soup.ts';
import { step } from '../../../src/life/step.ts';
import { pattern } from '../library.ts';

const FRAME = { x: 0, y: 0, width: 11, height: 11 };
const eden = cellsOf(pattern('garden-of-eden'));
const inFrame = (cells: Pattern) => cells.filter((cell) => contains(FRAME, cell));

function fillings(box: Box) {
  const cells = cellsIn(box);
  return Array.from({ length: 2 ** cells.length }, (_, bits) => cells.filter((_, bit) => (bits >> bit) & 1));
}

test('in a small box, the jigsaw is solved for exactly the targets that trying every board reaches', () => {
  const box = { x: 0, y: 0, width: 4, height: 3 };
  const reached = new Set(fillings(box).map((cells) => formatPicture(step(cells), box)));
  expect(reached.size).toBeLessThan(2 ** 12);
  for (const target of fillings(box)) {
    const { parent } = solveJigsaw(target, box, box);
    const picture = formatPicture(target, box);
    expect(parent && formatPicture(step(parent), box)).toBe(reached.has(picture) ? picture : null);
  }
});

test('the child of a soup is never taken for a Garden of Eden, and gets a parent with no strays', () => {
  for (let seed = 1; seed <= 8; seed++) {
    const target = step(soup(grow(FRAME, -1), seed));
    expect(step(searchForParent(target, FRAME).parent ?? [])).toEqual(target);
  }
});

test('Beluchenko’s pattern has no parent, whatever lies outside its frame', () => {
  const solution = searchForParent(eden, FRAME);
  expect(solution.parent).toBeNull();
  expect(describeSearch({ stage: 'done', ...solution }, eden)).toMatch(/^No parent.*Garden of Eden/);
});

test('without one live cell, at its edge or in its middle, the frame can be reached', () => {
  for (const removed of [eden[0], eden[10], eden[22], eden[44]]) {
    const target = eden.filter((cell) => cell !== removed);
    expect(inFrame(step(solveJigsaw(target, FRAME, grow(FRAME, 1)).parent ?? []))).toEqual(target);
  }
});

test('a parent that leaves cells outside the frame is reported as one', () => {
  const target = eden.slice(1);
  const solution = searchForParent(target, FRAME);
  const child = step(solution.parent ?? []);
  expect(inFrame(child)).toEqual(target);
  expect(describeSearch({ stage: 'done', ...solution }, target)).toContain(`${child.length - 44} stray cells`);
});
