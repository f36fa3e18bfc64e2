import { expect, test } from 'vitest';
import { HOME_CAMERA, viewThrough } from '../../../components/simulator/model/camera.ts';
import { sceneOf } from '../../../components/simulator/model/scene.ts';
import { groupedByName, objectAfter } from '../../../content/demos/methuselahs/ash.ts';
import { landmarksOf } from '../../../content/demos/methuselahs/landmarks.ts';
import { cellsAt, planShots, populationsTo } from '../../../content/demos/methuselahs/shots.ts';
import { createCatalogue } from '../../../src/life/analysis/catalogue.ts';
import { namedObjects } from '../../../src/life/analysis/objects.ts';
import { contains } from '../../../src/life/cell.ts';
import { parseRleBody } from '../../../src/life/formats/rle.ts';
import { type Pattern, union } from '../../../src/life/pattern.ts';
import { after } from '../../../src/life/step.ts';
import { LIFE_ON_PLANE } from '../../../src/life/world.ts';

const catalogue = createCatalogue([
  { name: 'block', rle: '2o$2o!', period: 1 },
  { name: 'beehive', rle: 'b2o$o2bo$b2o!', period: 1 },
  { name: 'boat', rle: '2o$obo$bo!', period: 1 },
  { name: 'loaf', rle: 'b2o$o2bo$bobo$2bo!', period: 1 },
  { name: 'ship', rle: '2o$obo$b2o!', period: 1 },
  { name: 'blinker', rle: '3o!', period: 2 },
  { name: 'glider', rle: 'bo$2bo$3o!', period: 4 },
]);
const objectsOn = (cells: Pattern) => namedObjects(cells, LIFE_ON_PLANE, catalogue);
const scene = sceneOf(parseRleBody('b2o$2o$bo!'), { size: [21, 11] });
const settled = cellsAt(scene, 1103);

test('the landmarks are those that a pattern declares, in order', () => {
  const declared = {
    id: 'r',
    name: 'R',
    rule: 'B3/S23',
    rle: '',
    population: 5,
    kind: 'settles',
    lifespan: 1103,
  } as const;
  const generations = (more = {}) => landmarksOf({ ...declared, ...more }).map(({ generation }) => generation);
  expect(generations()).toEqual([0, 1103]);
  expect(generations({ peakGeneration: 821, firstGliderGeneration: 69 })).toEqual([0, 69, 821, 1103]);
});

test('the plotted population peaks at 319 in generation 821, and lies flat at 116', () => {
  const populations = populationsTo(scene, 1200);
  expect([populations.length, Math.max(...populations), populations.indexOf(319)]).toEqual([1201, 319, 821]);
  expect(new Set(populations.slice(1103))).toEqual(new Set([116]));
});

test('the camera starts close, and ends with the ash in view and the gliders out of it', () => {
  const shots = planShots(scene, 1103, objectsOn);
  expect(shots[0]).toEqual({ from: 0, camera: HOME_CAMERA });
  const view = viewThrough(shots.at(-1)?.camera ?? HOME_CAMERA, scene.view);
  expect(settled.filter((cell) => !contains(view, cell))).toHaveLength(6 * 5);
});

test('the census lists the commonest object first', () => {
  const groups = groupedByName(objectsOn(settled));
  expect(groups.map((group) => group.length)).toEqual([8, 6, 4, 4, 1, 1, 1]);
  expect(groups[0]?.[0].name).toBe('block');
});

test('the objects, each run alone, stay the same as the whole board', () => {
  const later = objectsOn(settled).map((object) => objectAfter(object, 23).cells);
  expect(union(...later)).toEqual(after(settled, 23));
});
