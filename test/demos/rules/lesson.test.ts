import { describe, expect, test } from 'vitest';
import { KNOWN_RULES, randomStart } from '../../../content/demos/rules/known-rules.ts';
import { cellsIn } from '../../../src/life/cell.ts';
import { explain } from '../../../src/life/explain.ts';
import { parsePicture } from '../../../src/life/formats/picture.ts';
import { boundsOf, intersection, type Pattern, patternOf, without } from '../../../src/life/pattern.ts';
import { LIFE, parseRule } from '../../../src/life/rule.ts';
import { after } from '../../../src/life/step.ts';
import { LIFE_ON_PLANE } from '../../../src/life/world.ts';

const { cells: start, view, world } = randomStart(LIFE, 1);
const board = patternOf(cellsIn(view));
const run = (cells: Pattern, rule: string, generations: number) =>
  after(cells, generations, { ...world, rule: parseRule(rule) });
const shareOf = (cells: Pattern) => cells.length / board.length;
const countsOn = (cells: Pattern, on = world) =>
  explain(cells, cells, on).map(({ liveNeighbours }) => liveNeighbours.length);

test('a solid square of nine counts 3 at its corners, 5 on its sides and 8 in the middle', () => {
  expect(countsOn(parsePicture('OOO\nOOO\nOOO'), LIFE_ON_PLANE)).toEqual([3, 5, 3, 5, 8, 5, 3, 5, 3]);
});

// The board runs at 15 generations a second, and a switch may be pressed at any moment.
describe.each([0, 30, 150])('the switches, after %i generations of Life', (wait) => {
  const before = run(start, 'B3/S23', wait);
  const flooded = run(before, 'B23/S23', 75);

  test('birth with 2 fills the board, which goes on boiling', () => {
    expect(shareOf(flooded)).toBeGreaterThan(1 / 3);
    expect(boundsOf(flooded)).toEqual(view);
    expect(shareOf(without(flooded, run(flooded, 'B23/S23', 1)))).toBeGreaterThan(0.1);
  });

  test.each([0, 15, 60])('no survival with 2, %i generations after the flood, leaves specks at most', (pause) => {
    const left = run(run(flooded, 'B3/S23', pause), 'B3/S3', 40);
    expect(left.length).toBeLessThanOrEqual(24);
  });

  test('birth with 6 neither fills the board nor empties it', () => {
    const later = run(before, 'B36/S23', 100);
    expect(later).not.toEqual([]);
    expect(shareOf(later)).toBeLessThan(0.15);
  });
});

test('the collapse can spare a square of four, whose cells all count 3', () => {
  expect(countsOn(run(run(start, 'B3/S23', 60), 'B3/S3', 40))).toEqual([3, 3, 3, 3]);
});

describe('the remarks on the named rules', () => {
  const named = (name: string, generations: number) => {
    const rule = KNOWN_RULES.find(({ label }) => label === name)?.value ?? '';
    const now = run(randomStart(parseRule(rule), 1).cells, rule, generations);
    return { rule, now, next: run(now, rule, 1) };
  };

  test('Life is still churning after 300 generations, on a board that is far from full', () => {
    const { rule, now } = named('Life', 300);
    expect(run(now, rule, 6)).not.toEqual(now);
    expect(shareOf(now)).toBeLessThan(0.15);
  });

  test('under Seeds nothing survives, and the patch spreads', () => {
    const { now, next } = named('Seeds', 60);
    expect(intersection(now, next)).toEqual([]);
    expect(boundsOf(now)).toEqual(view);
  });

  test('Maze covers half the board and freezes', () => {
    const { now, next } = named('Maze', 120);
    expect(shareOf(now)).toBeGreaterThan(0.5);
    expect(shareOf(without(now, next))).toBeLessThan(0.01);
  });

  test('Day & Night treats live and dead alike, and both gather in blobs', () => {
    const { rule, now, next } = named('Day & Night', 120);
    const dead = without(board, now);
    expect(run(dead, rule, 1)).toEqual(without(board, next));
    for (const cells of [now, dead]) {
      const surrounded = countsOn(cells).filter((count) => count === 8);
      expect(surrounded.length).toBeGreaterThan(200);
    }
  });
});
