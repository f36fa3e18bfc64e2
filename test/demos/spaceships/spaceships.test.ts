import { describe, expect, test } from 'vitest';
import { cellsOf } from '../../../components/simulator/model/scene.ts';
import {
  type Aim,
  aimGliders,
  COLLISION_VIEW,
  GOALS,
  isMiss,
  MET_BY,
} from '../../../content/demos/spaceships/collision.ts';
import { attemptOf, BEHIND, diagonalsAhead, LETTERED } from '../../../content/demos/spaceships/front.ts';
import { fits, tracingOf } from '../../../content/demos/spaceships/mirror.ts';
import { contains } from '../../../src/life/cell.ts';
import { parsePicture } from '../../../src/life/formats/picture.ts';
import { intersection, samePattern, union } from '../../../src/life/pattern.ts';
import { after, generationsOf } from '../../../src/life/step.ts';
import { casesInLesson } from '../../simulator/tags.ts';
import { pattern, verdictOn } from '../library.ts';

const glider = cellsOf(pattern('glider'));

describe('the glider', () => {
  const phases = generationsOf(glider, 5);

  test('a tracing fits generations 0 and 4 as drawn, and generation 2 flipped over', () => {
    expect(phases.map((cells) => fits(tracingOf(glider, 'as drawn'), cells))).toEqual([
      true,
      false,
      false,
      false,
      true,
    ]);
    expect(phases.map((cells) => fits(tracingOf(glider, 'flipped over'), cells))).toEqual([
      false,
      false,
      true,
      false,
      false,
    ]);
  });

  test('generation 3 is the mirror image of generation 1', () => {
    expect(fits(tracingOf(after(glider, 1), 'flipped over'), after(glider, 3))).toBe(true);
  });

  test('none of its cells stays live for long', () => {
    expect(generationsOf(glider, 7).reduce(intersection)).toEqual([]);
  });
});

describe('the race', async () => {
  const { scene } = (await casesInLesson('spaceships', 'race'))[0].boards[0];
  const ships = [0, 13, 26, 39].map((x) =>
    scene.cells.filter((cell) => contains({ ...scene.view, x, width: 13 }, cell)),
  );

  test('each ship starts 16 rows from the line, and is labelled with the generation at which it gets there', () => {
    expect(ships.map(([nose]) => nose.y)).toEqual([22, 22, 22, 22]);
    const times = ships.map((ship) => generationsOf(ship, 120).findIndex(([nose]) => nose.y === 6));
    expect(times).toEqual([32, 112, 32, 64]);
    const results = scene.annotations.filter(({ from }) => from).toSorted((a, b) => a.box.x - b.box.x);
    expect(results.map(({ from }) => from)).toEqual(times);
    expect(results.map(({ text }) => text)).toEqual(['32: c/2', '112: c/7', '32: c/2', '64: c/4']);
  });

  test('no ship disturbs another', () => {
    expect(after(scene.cells, 240)).toEqual(union(...ships.map((cells) => after(cells, 240))));
  });
});

describe('the front', () => {
  test('no start behind it gains two diagonals in two generations', () => {
    // Only cells within two of X can affect it in time.
    const near = BEHIND.filter(({ x, y }) => x >= LETTERED.X.x - 2 && y >= LETTERED.X.y - 2);
    expect(near).toHaveLength(6);
    for (let mask = 0; mask < 2 ** near.length; mask++) {
      const start = near.filter((_, index) => (mask >> index) & 1);
      expect(after(start, 2).filter((cell) => diagonalsAhead(cell) > 1)).toEqual([]);
      const { parents, crowd } = attemptOf(start);
      if (parents.includes('A') && parents.includes('B')) {
        expect(parents).toEqual(['A', 'B']);
        expect(crowd).toBeGreaterThanOrEqual(4);
      }
    }
  });

  test('the five cells that the proof names give birth to A and B, and overcrowd C', () => {
    expect(attemptOf(parsePicture('....\n..OO\n.OO.\n.O..'))).toEqual({ parents: ['A', 'B'], crowd: 4 });
  });
});

describe('collisions', () => {
  const outcomeOf = (aim: Aim) => verdictOn(union(...aimGliders(glider, aim)));
  const aimsIn = (angle: Aim['angle'], lanes: number[]) =>
    lanes.flatMap((lane) => [0, 1, 2, 3, 4, 5, 6, 7].map((headStart) => ({ angle, lane, headStart })));

  // The final populations are bgolly's.
  test.each([
    ['nothing left', -5, 0, 0],
    ['one block', -5, 1, 4],
    ['one glider', -5, 2, 5],
    ['one blinker', -3, 2, 3],
    ['a mess, over 150 generations long', -4, 2, 55],
  ])(
    'the goal "%s" is met head-on in lane %i with a head start of %i',
    async (goal, lane, headStart, finalPopulation) => {
      const identity = await outcomeOf({ angle: 'head-on', lane, headStart });
      expect(identity).toMatchObject({ finalPopulation });
      expect(GOALS.filter(({ isMetBy }) => isMetBy(identity)).map(({ name }) => name)).toEqual([goal]);
    },
  );

  test('a right angle in lane -4 with a head start of 7 erupts for over 500 generations', async () => {
    const identity = await outcomeOf({ angle: 'right-angle', lane: -4, headStart: 7 });
    expect(identity.kind === 'settles' && identity.lifespan).toBeGreaterThan(500);
  });

  test('the first aim leaves four beehives, and one generation either way does not', async () => {
    const aims = [1, 2, 3].map((headStart) => outcomeOf({ angle: 'right-angle', lane: 0, headStart }));
    const censuses = (await Promise.all(aims)).map((each) => (each.kind === 'settles' ? each.finalCensus : {}));
    expect(censuses.map(({ beehive }) => beehive === 4)).toEqual([false, true, false]);
  });

  test('every aim starts in view, and has met by the time of the verdict unless it is a miss', async () => {
    const lanes = Array.from({ length: 15 }, (_, index) => index - 7);
    for (const aim of [...aimsIn('head-on', lanes), ...aimsIn('right-angle', lanes)]) {
      const gliders = aimGliders(glider, aim);
      const start = union(...gliders);
      expect(start.filter((cell) => contains(COLLISION_VIEW, cell))).toHaveLength(10);
      const untouched = samePattern(after(start, MET_BY), union(...gliders.map((each) => after(each, MET_BY))));
      expect(isMiss(await outcomeOf(aim))).toBe(untouched);
    }
  });
});
