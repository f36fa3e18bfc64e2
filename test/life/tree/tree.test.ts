import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contains } from '../../../src/life/cell.ts';
import { boundsOf, patternOf, translate, union, without } from '../../../src/life/pattern.ts';
import { soup } from '../../../src/life/soup.ts';
import { ORIENTATIONS, orientWithin } from '../../../src/life/symmetry.ts';
import { TreeBuilder, treeOf } from '../../../src/life/tree/builder.ts';
import { EMPTY_TREE } from '../../../src/life/tree/cell-tree.ts';
import { cropTree, shiftTree, treeUnion, treeWithout } from '../../../src/life/tree/edit.ts';
import { Forest } from '../../../src/life/tree/forest.ts';
import { exactBoundsOf, exactBox, populationOf, spreadOf } from '../../../src/life/tree/measure.ts';
import { orientTree } from '../../../src/life/tree/orient.ts';
import { paintTree } from '../../../src/life/tree/paint.ts';
import { soupTree } from '../../../src/life/tree/soup-tree.ts';
import { cellsOf } from '../../../src/life/tree/unfold.ts';
import { pixelsOf } from '../pixels.ts';

const near = fc.integer({ min: -70, max: 70 });
const side = fc.integer({ min: 1, max: 40 });
const box = fc.record({ x: near, y: near, width: side, height: side });
const pattern = fc.tuple(box, fc.nat()).map(([within, seed]) => soup(within, seed, 0.2));
const holds = (property) => fc.assert(property, { seed: 4, numRuns: 60 });

test('a tree gives back its cells, their number and their bounds', () =>
  holds(
    fc.property(pattern, (cells) => {
      const tree = treeOf(cells);
      expect(cellsOf(tree)).toEqual(cells);
      expect(populationOf(tree)).toBe(BigInt(cells.length));
      expect(exactBoundsOf(tree)).toEqual(cells.length ? exactBox(boundsOf(cells)) : null);
    }),
  ));

test('edits of trees agree with edits of lists, and equal patterns give equal trees', () =>
  holds(
    fc.property(pattern, pattern, box, near, near, (a, b, within, dx, dy) => {
      expect(treeUnion(treeOf(a), treeOf(b))).toEqual(treeOf(union(a, b)));
      expect(treeWithout(treeOf(a), treeOf(b))).toEqual(treeOf(without(a, b)));
      expect(cropTree(treeOf(a), exactBox(within))).toEqual(treeOf(a.filter((cell) => contains(within, cell))));
      expect(shiftTree(treeOf(a), BigInt(dx), BigInt(dy))).toEqual(treeOf(translate(a, dx, dy)));
    }),
  ));

test.each(ORIENTATIONS)('%s keeps the corner of the frame in place', (orientation) => {
  const frame = { x: -7, y: 20, width: 37, height: 18 };
  const cells = soup(frame, 1, 0.1);
  const expected = translate(orientWithin(cells, frame, orientation), frame.x, frame.y);
  expect(cellsOf(orientTree(treeOf(cells), exactBox(frame), orientation))).toEqual(expected);
});

test('a tree is painted as a list of cells is, at any zoom', () =>
  holds(
    fc.asyncProperty(pattern, box, fc.constantFrom(1, 2, 3, 16, 50), async (cells, window, cellsPerPixel) => {
      const viewport = { ...window, cellsPerPixel };
      expect(paintTree(treeOf(cells), viewport)).toEqual(pixelsOf(cells, viewport));
    }),
  ));

test('a run may cross leaves, and cells may lie at the ends of the safe integers', () => {
  const builder = new TreeBuilder();
  const far = Number.MAX_SAFE_INTEGER;
  builder.addRun(-20, 3, 45);
  builder.addRun(far, -far, 1);
  const run = Array.from({ length: 45 }, (_, at) => ({ x: at - 20, y: 3 }));
  expect(cellsOf(builder.finish())).toEqual(patternOf([...run, { x: far, y: -far }]));
});

test('counts and bounds stay exact past 2^53', () => {
  const forest = new Forest();
  let square = forest.leaf([1, ...Array(15).fill(0)]);
  for (let level = 5; level <= 64; level++) square = forest.branch(level, [square, square, square, square]);
  const grid = shiftTree(forest.harvest(64, square), 1n, 0n);
  expect(populationOf(grid)).toBe(4n ** 60n);
  expect(spreadOf(grid)).toBe(4 ** 60);
  const span = 2n ** 64n - 15n;
  expect(exactBoundsOf(grid)).toEqual({ x: 1n - 2n ** 63n, y: -(2n ** 63n), width: span, height: span });
});

test('no cells make the empty tree', () => {
  expect(treeOf([])).toEqual(EMPTY_TREE);
});

test('a soup is the same as a tree and as a list', () =>
  holds(
    fc.property(box, fc.nat(), (within, seed) => {
      expect(cellsOf(soupTree(within, seed, 0.3))).toEqual(soup(within, seed, 0.3));
    }),
  ));
