import { describe, expect, test } from 'vitest';
import { cellsOf } from '../../../components/simulator/model/scene.ts';
import { nearestPlace, PLACES, rangeOf, stopsStream, withEater } from '../../../content/demos/conjecture/eater.ts';
import { populationsOf } from '../../../content/demos/conjecture/populations.ts';
import { contains } from '../../../src/life/cell.ts';
import { parsePicture } from '../../../src/life/formats/picture.ts';
import { isAlive, translate, union, without } from '../../../src/life/pattern.ts';
import { after, generationsOf, step } from '../../../src/life/step.ts';
import { casesInLesson } from '../../simulator/tags.ts';
import { pattern, verdictOn } from '../library.ts';

const gun = cellsOf(pattern('gosper-glider-gun'));

describe('the entries', async () => {
  const suspects = (await casesInLesson('conjecture', 'entries')).map(({ boards, guess }) => ({
    scene: boards[0].scene,
    refutes: guess.right[0] === 'Refutes the claim',
  }));

  test('only C, the gun, and E, the puffer, refute the conjecture', () => {
    expect(suspects.map(({ scene, refutes }) => [scene.patternId, refutes])).toEqual([
      ['twin-bees-shuttle', false],
      ['glider', false],
      ['gosper-glider-gun', true],
      ['r-pentomino', false],
      ['blinker-puffer', true],
    ]);
  });

  test('each starts in view, on a board of the same shape', () => {
    for (const { scene } of suspects) {
      expect(scene.view.width * 9).toBe(scene.view.height * 16);
      expect(scene.cells.every((cell) => contains(scene.view, cell))).toBe(true);
    }
  });
});

// The populations are bgolly's.
test('the R-pentomino leads at generation 150, and trails the gun and the puffer at 1500', () => {
  const runs = ['r-pentomino', 'gosper-glider-gun', 'blinker-puffer'].map((id) =>
    populationsOf(cellsOf(pattern(id)), 1500),
  );
  expect(runs.map((run) => run[150])).toEqual([214, 61, 94]);
  expect(runs.map((run) => run[1500])).toEqual([116, 286, 605]);
});

test('generation n + 30 of the gun is generation n and one glider, flying as it would alone', () => {
  const generations = generationsOf(gun, 151);
  const flight = generationsOf(translate(parsePicture('O..\n.OO\nOO.'), 23, 9), 121);
  flight.forEach((glider, n) => {
    expect(generations[n + 30]).toEqual(union(generations[n] ?? [], glider));
    expect(generations[n + 30]).toHaveLength((generations[n]?.length ?? 0) + 5);
  });
});

describe('breaking the gun', () => {
  const blocks = gun.filter(({ x }) => x < 2 || x > 33);
  const SPARE = { x: 15, y: 7 };

  test('it can lose any cell of a block, or one other, and every other loss leaves a wreck that settles', async () => {
    const spare = union(blocks, [SPARE]);
    for (const cell of gun) {
      expect((await verdictOn(without(gun, [cell]))).kind).toBe(isAlive(spare, cell) ? 'gun' : 'settles');
    }
  });

  test('a block is whole again one generation after losing a cell', () => {
    for (const cell of blocks) expect(step(without(gun, [cell]))).toEqual(step(gun));
  });

  test('the spare cell was about to die', () => {
    expect(isAlive(step(gun), SPARE)).toBe(false);
  });

  test('losing the cell at 16, 6 leaves a wreck that burns for thousands of generations', async () => {
    const identity = await verdictOn(without(gun, [{ x: 16, y: 6 }]));
    expect(identity.kind === 'settles' && identity.lifespan).toBeGreaterThan(2000);
  });
});

describe('the eater', () => {
  const range = rangeOf(gun, 30, cellsOf(pattern('eater-1')));

  test('the hinted place stops the stream, and the board becomes an oscillator of period 30', async () => {
    expect(range.solution).toEqual({ x: 31, y: 18 });
    expect(await verdictOn(after(withEater(range, range.solution), 120))).toEqual({ kind: 'oscillator', period: 30 });
  });

  test('every place on the same diagonal works too', () => {
    for (let y = PLACES.y; y < PLACES.y + PLACES.height; y++) expect(stopsStream(range, { x: y + 13, y })).toBe(true);
  });

  test.each([
    [32, 18],
    [31, 17],
    [31, 19],
  ])('a near miss at %i, %i fails, and the gliders get past', async (x, y) => {
    expect(stopsStream(range, { x, y })).toBe(false);
    expect((await verdictOn(withEater(range, { x, y }))).kind).toBe('gun');
  });

  test('one column to the left, a crash wrecks the gun, which stops the growth but is no success', async () => {
    expect(stopsStream(range, { x: 30, y: 18 })).toBe(false);
    expect((await verdictOn(withEater(range, { x: 30, y: 18 }))).kind).toBe('settles');
  });

  test('it cannot be put on the gun or out of view', () => {
    expect(nearestPlace({ x: -1, y: 3 })).toEqual({ x: 0, y: 13 });
    expect(nearestPlace({ x: 41, y: 26 })).toEqual({ x: 38, y: 23 });
  });
});
