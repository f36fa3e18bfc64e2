import { describe, expect, test } from 'vitest';
import { cellsOf } from '../../../components/simulator/model/scene.ts';
import { contestOf } from '../../../content/demos/infinite-board/contests.ts';
import { cellsNear, ledgerFor } from '../../../content/demos/infinite-board/costs.ts';
import { contains } from '../../../src/life/cell.ts';
import { Runner } from '../../../src/life/fast/runner.ts';
import { formatPicture, parsePicture } from '../../../src/life/formats/picture.ts';
import { samePattern, translate, without } from '../../../src/life/pattern.ts';
import { LIFE } from '../../../src/life/rule.ts';
import { after, generationsOf } from '../../../src/life/step.ts';
import { treeOf } from '../../../src/life/tree/builder.ts';
import { cellsOf as cellsOfTree } from '../../../src/life/tree/unfold.ts';
import { LIFE_ON_PLANE } from '../../../src/life/world.ts';
import { pattern } from '../library.ts';

const library = (id) => cellsOf(pattern(id));
const boxOf = (width, height) => ({ x: 0, y: 0, width, height });
const worldOf = (kind, width, height = width) => ({ rule: LIFE, edges: { kind, board: boxOf(width, height) } });
const glider = translate(library('glider'), 1, 1);

describe('the cost of a step', () => {
  test('a blinker puts 15 cells in the map, and a lone cell its eight neighbours but not itself', () => {
    expect(formatPicture(cellsNear(parsePicture('OOO')))).toBe('OOOOO\nOOOOO\nOOOOO');
    expect(formatPicture(cellsNear(parsePicture('O')))).toBe('OOO\nO.O\nOOO');
  });

  test("a glider's array gains a row and a column every four generations, while its set stays as small", () => {
    const ledger = ledgerFor(glider, boxOf(8, 8))(44);
    expect([0, 12, 16, 20, 44].map((at) => ledger[at].array)).toEqual([8, 8, 9, 10, 16].map((n) => boxOf(n, n)));
    expect(ledger[44].near).toBe(ledger[0].near);
  });

  test('an array that grows up and to the left has room for every birth', () => {
    const ledger = ledgerFor(library('r-pentomino'), boxOf(3, 3))(60);
    for (const [at, cells] of generationsOf(library('r-pentomino'), 61).slice(1).entries()) {
      expect(cells.filter((cell) => !contains(ledger[at].array, cell))).toEqual([]);
    }
  });

  test('a ledger that has run ahead still answers for an earlier generation', () => {
    const ledger = ledgerFor(glider, boxOf(8, 8));
    ledger(30);
    expect(ledger(2)).toHaveLength(3);
  });

  test.each(['glider', 'gosper-glider-gun', 'r-pentomino'])('the array falls further behind on the %s', (id) => {
    const { array, set } = contestOf(id, library(id));
    expect(array[20] / set[20]).toBeGreaterThan(Math.max(5, 2 * (array[4] / set[4])));
  });

  test('on the spacefiller, the array judges about twice as many cells as the set, and no more', () => {
    const { array, set } = contestOf('', library('spacefiller'));
    expect(Math.max(...array.map((cells, at) => cells / set[at]))).toBeLessThan(2.2);
  });
});

describe('what the lesson says will happen', () => {
  test('the first glider ends as a block at dead edges, and comes home on the torus', () => {
    expect(formatPicture(after(glider, 20, worldOf('dead', 8)))).toBe('OO\nOO');
    expect(after(glider, 32, worldOf('wrap', 8))).toEqual(glider);
  });

  test('the glider at the wall has four cells next, and ends as a block', () => {
    const run = generationsOf(translate(glider, 1, 2), 6, worldOf('dead', 8, 6));
    expect(run[1]).toHaveLength(4);
    expect(formatPicture(run[5])).toBe('OO\nOO');
  });

  test('a blinker along a dead edge dies in two steps', () => {
    const run = generationsOf(translate(parsePicture('OOO'), 2, 5), 3, worldOf('dead', 8, 6));
    expect(run.map(({ length }) => length)).toEqual([3, 2, 0]);
  });

  test('on a torus of 8 by 6 a glider is first home at generation 96', () => {
    const run = generationsOf(glider, 100, worldOf('wrap', 8, 6));
    expect(run.findIndex((cells, at) => at > 0 && samePattern(cells, glider))).toBe(96);
  });

  test('the gun on the torus fires, is wrecked, and has settled by the end of its timeline', () => {
    const gun = translate(library('gosper-glider-gun'), 2, 2);
    const run = generationsOf(gun, 401, worldOf('wrap', 42, 28));
    expect(without(gun, run[90])).toEqual([]);
    expect(without(gun, run[120])).not.toEqual([]);
    expect(run[400]).toEqual(run[398]);
  });

  test('of the boards tried, only that of side 1024 gets the R-pentomino right, and not for ever', () => {
    const run = (side, world, generations) => {
      const runner = new Runner(treeOf(translate(library('r-pentomino'), side / 2, side / 2)), world);
      runner.run(generations);
      return cellsOfTree(runner.save());
    };
    const isExact = (side, generations) =>
      samePattern(run(side, worldOf('dead', side), generations), run(side, LIFE_ON_PLANE, generations));
    expect([16, 32, 64, 128, 256, 512, 1024].filter((side) => isExact(side, 1103n))).toEqual([1024]);
    expect(isExact(1024, 3000n)).toBe(false);
  });
});
