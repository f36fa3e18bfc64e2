import { expect, test } from 'vitest';
import { cellsOf } from '../../../components/simulator/model/scene.ts';
import { castOf, type Paths, SCENE_LENGTH, sceneOfCast } from '../../../content/demos/philosophy/cast.ts';
import { tallyCellWork } from '../../../content/demos/philosophy/cell-work.ts';
import { firstMistake, learnObject } from '../../../content/demos/philosophy/learn-objects.ts';
import { forecast } from '../../../content/demos/philosophy/object-theory.ts';
import { findPattern } from '../../../src/course/library.ts';
import { readLibrary } from '../../../src/course/read-course.ts';
import { sameShape } from '../../../src/life/analysis/sameness.ts';
import { contains } from '../../../src/life/cell.ts';
import { parsePicture } from '../../../src/life/formats/picture.ts';
import { translate, union, without } from '../../../src/life/pattern.ts';
import { after, generationsOf } from '../../../src/life/step.ts';

const library = readLibrary('content');
const find = (id: string) => findPattern(library, id, 'this test');
const theoryOf = (paths: Paths) => castOf(paths, find).map(learnObject);
const GLIDER = parsePicture('.O.\n..O\nOOO');
const BLOCK = parsePicture('OO\nOO');

test('a glider is forecast 1000 cells along after 1000 periods', () => {
  expect(forecast([learnObject(GLIDER)], 4000)).toEqual(translate(GLIDER, 1000, 1000));
});

test('cells that do not repeat are no object', () => {
  expect(() => learnObject(parsePicture('OO'))).toThrow('objects that repeat');
});

test('while paths are clear the forecast is exact, long after the timeline ends', () => {
  expect(firstMistake(theoryOf('clear'), 500)).toBeNull();
});

// In bgolly, the populations of the two scenes first differ in generation 40.
test('with the block in the way the forecast first fails in generation 40', () => {
  expect(firstMistake(theoryOf('crossed'), SCENE_LENGTH)).toBe(40);
});

test('the glider and the block become four beehives, and the other objects are forecast rightly', () => {
  const bystanders = forecast(theoryOf('crossed').slice(1, -1), SCENE_LENGTH);
  const end = after(sceneOfCast(castOf('crossed', find)).cells, SCENE_LENGTH);
  expect(without(bystanders, end)).toEqual([]);
  expect(sameShape(without(end, bystanders), cellsOf(find('honey-farm')))).toBe(true);
});

test.each(['clear', 'crossed'] as const)('the %s scene stays in view for the whole timeline', (paths) => {
  const { cells, view } = sceneOfCast(castOf(paths, find));
  expect(union(...generationsOf(cells, SCENE_LENGTH + 1)).filter((cell) => !contains(view, cell))).toEqual([]);
});

test('a glider can knock out a block', () => {
  expect(after(union(GLIDER, translate(BLOCK, 10, 10)), 40)).toEqual([]);
});

test('the cell theory pays for a block and the twelve cells round it at every step, in any order of asking', () => {
  expect([10, 0, 3].map(tallyCellWork(BLOCK))).toEqual([160, 0, 48]);
});
