import { describe, expect, test } from 'vitest';
import { sameObject } from '../../../src/life/analysis/sameness.ts';
import { contains, grow } from '../../../src/life/cell.ts';
import { explain } from '../../../src/life/explain.ts';
import { parsePicture } from '../../../src/life/formats/picture.ts';
import { intersection, without } from '../../../src/life/pattern.ts';
import { after, generationsOf, step } from '../../../src/life/step.ts';
import { LIFE_ON_PLANE } from '../../../src/life/world.ts';
import { oscillator } from './library.ts';

const phasesOf = ({ scene, period }) => generationsOf(scene.cells, period);

test.each(['blinker', 'caterer', 'pentadecathlon'])('every phase of the %s is in view, with a margin', (id) => {
  const inside = grow(oscillator(id).scene.view, -1);
  expect(
    phasesOf(oscillator(id))
      .flat()
      .filter((cell) => !contains(inside, cell)),
  ).toEqual([]);
});

describe('what the lesson says will happen', () => {
  test('four cells of the toad die crowded, and four newcomers die with one neighbour each', () => {
    const [packed = [], puffed = []] = phasesOf(oscillator('toad'));
    const counts = (board: typeof packed, cells: typeof packed) =>
      explain(board, cells, LIFE_ON_PLANE).map(({ liveNeighbours }) => liveNeighbours.length);
    expect(counts(packed, without(packed, puffed))).toEqual([4, 4, 4, 4]);
    expect(counts(puffed, without(puffed, packed))).toEqual([1, 1, 1, 1]);
    expect(counts(puffed, without(packed, puffed))).toEqual([3, 3, 3, 3]);
  });

  test('at least two dozen cells of the pulsar change at every step', () => {
    for (const phase of phasesOf(oscillator('pulsar'))) {
      expect(without(phase, step(phase)).length + without(step(phase), phase).length).toBeGreaterThanOrEqual(24);
    }
  });

  test('a row of ten cells becomes the pentadecathlon', () => {
    expect(sameObject(after(parsePicture('OOOOOOOOOO'), 15), oscillator('pentadecathlon').scene.cells)).toBe(true);
  });

  test('every live cell of the phoenix dies at every step', () => {
    for (const phase of phasesOf(oscillator('phoenix'))) expect(intersection(phase, step(phase))).toEqual([]);
  });

  test('the gallery has one oscillator for each period from 2 to 9', () => {
    const gallery = ['clock', 'jam', 'mold', 'octagon-ii', 'unix', 'burloaferimeter', 'figure-eight', 'worker-bee'];
    expect(gallery.map((id) => oscillator(id).period)).toEqual([2, 3, 4, 5, 6, 7, 8, 9]);
  });
});
