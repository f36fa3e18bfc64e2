import { describe, expect, test } from 'vitest';
import { cellsOf } from '../../../components/simulator/model/scene.ts';
import { COURSES, RACERS } from '../../../content/demos/going-fast/entries.ts';
import { leap } from '../../../content/demos/going-fast/leap.ts';
import { race, runTo, startOf } from '../../../content/demos/going-fast/race.ts';
import { readied } from '../../../content/demos/going-fast/racers.ts';
import { durationOf, verdictOn } from '../../../content/demos/going-fast/speed-words.ts';
import { contains } from '../../../src/life/cell.ts';
import { samePattern } from '../../../src/life/pattern.ts';
import { soup } from '../../../src/life/soup.ts';
import { after } from '../../../src/life/step.ts';
import { pattern } from '../library.ts';

const library = (id) => cellsOf(pattern(id));

const patterns = { gun: library('gosper-glider-gun'), methuselah: library('r-pentomino') };

describe('the race', () => {
  test.each(Object.keys(RACERS))('%s steps as the reference does', (racer) => {
    const start = soup({ x: 12, y: 12, width: 16, height: 16 }, 3);
    const ready = readied(racer, start, 40);
    expect(runTo(ready, 11)).toBe(11);
    expect(ready.cells()).toEqual(after(start, 11));
  });

  test.each(Object.keys(COURSES))('the board of the %s course is big enough to the finish', (course) => {
    const { side, generations } = COURSES[course];
    const [bounded, endless] = ['board', 'hashlife'].map((racer) => {
      const ready = readied(racer, startOf(course, patterns), side);
      runTo(ready, generations);
      return ready.cells();
    });
    expect(samePattern(bounded, endless)).toBe(true);
  });

  test('a stepper with no time still takes a step, and is checked there', () => {
    expect(race('set', 'gun', patterns, 0)).toMatchObject({ reached: 1, checkedBy: 'tiles', agrees: true });
  });

  test('no stepper checks itself', () => {
    const result = race('tiles', 'methuselah', patterns, Infinity);
    expect(result).toMatchObject({ reached: 1024, checkedBy: 'hashlife', agrees: true });
  });

  test('a stepper that loses one cell is caught', () => {
    const faulty = (racer, start, side) => {
      const ready = readied(racer, start, side);
      return racer === 'set' ? { ...ready, cells: () => ready.cells().slice(1) } : ready;
    };
    expect(race('set', 'gun', patterns, 0, faulty).agrees).toBe(false);
  });

  const verdict = (board, tiles, agrees = true) =>
    verdictOn([
      ['copy', { perSecond: 2, agrees: true }],
      ['board', { perSecond: board, agrees }],
      ['tiles', { perSecond: tiles, agrees: true }],
    ]);

  test('a clear lead wins, a narrow one does not, and a wrong answer voids the race', () => {
    expect(verdict(100, 300)).toBe(
      '“Tiles” wins, at 3 times the pace of “Words”. The quickest is 150 times as fast as the slowest.',
    );
    expect(verdict(110, 100)).toContain('Too close to call between “Words” and “Tiles”');
    expect(verdict(900, 100, false)).toBe('The cells of Words failed the check, so this race does not count.');
  });
});

describe('the leap', () => {
  const view = { x: -2, y: -2, width: 52, height: 36 };

  // Golly gives 51 cells at generation 4, and 44 at generation 16.
  test.each([
    [30, 51n],
    [60, 44n],
  ])('to generation 2^%i adds five cells for each period of 30', (power, early) => {
    const generation = 2n ** BigInt(power);
    expect(leap(patterns.gun, power, view)).toMatchObject({ generation, population: early + 5n * (generation / 30n) });
  });

  test('shows the gun in its phase, and the head of the stream a quarter of the generations away', () => {
    const [soon, late] = [8, 60].map((power) => leap(patterns.gun, power, view));
    // Both generations leave 16 on division by 30.
    expect(late.near).toEqual(after(patterns.gun, 256).filter((cell) => contains(view, cell)));
    expect(late.distance - soon.distance).toBe((2n ** 60n - 256n) / 4n);
    expect(late.far.length).toBeGreaterThan(15);
    expect(late.far).toEqual(soon.far);
  });

  test('a wait is given in a unit that suits it', () => {
    expect([0.004, 90, 2 ** 30 / 60].map(durationOf)).toEqual(['4 milliseconds', '90 seconds', '207 days']);
  });
});
