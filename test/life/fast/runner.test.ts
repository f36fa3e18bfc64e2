import { expect, test } from 'vitest';
import { Refusal } from '../../../src/life/errors.ts';
import { Runner } from '../../../src/life/fast/runner.ts';
import { parsePicture } from '../../../src/life/formats/picture.ts';
import { translate } from '../../../src/life/pattern.ts';
import { after } from '../../../src/life/step.ts';
import { treeOf } from '../../../src/life/tree/builder.ts';
import { cellsOf } from '../../../src/life/tree/unfold.ts';
import { LIFE_ON_PLANE } from '../../../src/life/world.ts';
import { board } from '../analysis/classics.ts';

const glider = parsePicture(`
  .O.
  ..O
  OOO`);

test('a glider moves one cell diagonally in four generations', async () => {
  const runner = new Runner(treeOf(glider), LIFE_ON_PLANE);
  await runner.advance(4n);
  expect(cellsOf(runner.save())).toEqual(translate(glider, 1, 1));
  expect([runner.generation, runner.population(), runner.bounds()]).toEqual([
    4n,
    5n,
    { x: 1n, y: 1n, width: 3n, height: 3n },
  ]);
});

test('a glider comes round a torus of side 8 in 32 generations', async () => {
  const runner = new Runner(treeOf(glider), board('wrap', 8));
  await runner.advance(32n);
  expect(cellsOf(runner.save())).toEqual(glider);
});

test('it counts on exactly from a huge generation, and has no bounds when empty', async () => {
  const runner = new Runner(treeOf(parsePicture('O')), LIFE_ON_PLANE, { generation: 2n ** 70n });
  await runner.advance(1n);
  expect([runner.generation, runner.population(), runner.bounds()]).toEqual([2n ** 70n + 1n, 0n, null]);
});

test('it refuses to run backwards', async () => {
  await expect(new Runner(treeOf(glider), LIFE_ON_PLANE).advance(-1n)).rejects.toThrow(Refusal);
});

test('it refuses cells that stray off the board, and changes nothing', () => {
  const runner = new Runner(treeOf(glider), board('dead', 3));
  expect(() => runner.load(treeOf(parsePicture('O..O')))).toThrow('off the board');
  expect(cellsOf(runner.save())).toEqual(glider);
});

test('it fills a pixel where any of its cells is live', () => {
  const runner = new Runner(treeOf(glider), LIFE_ON_PLANE);
  const fill = (x: number, cellsPerPixel: number) =>
    runner.fill({ x, y: 0, width: 3, height: 2, cellsPerPixel }).join('');
  expect(fill(0, 1)).toBe('010' + '001');
  expect(fill(-2, 2)).toBe('011' + '011');
});

test('it reports its progress, and stays whole at a finished generation when aborted', async () => {
  const runner = new Runner(treeOf(glider), LIFE_ON_PLANE, { stepper: 'tiles' });
  const controller = new AbortController();
  const running = runner.advance(2n ** 60n, controller.signal, (reached) =>
    controller.abort(new Error(`At ${reached}`)),
  );
  const error = await running.catch((reason) => reason);
  const { generation } = runner;
  expect(error.message).toBe(`At ${generation}`);
  const travelled = Number(generation / 4n);
  expect(cellsOf(runner.save())).toEqual(translate(after(glider, Number(generation % 4n)), travelled, travelled));
});
