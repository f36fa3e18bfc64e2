import type { Locator } from '@playwright/test';
import { button, drawnCells, expect, openFigure, test } from '../figures.ts';

async function guess(figure: Locator, generations: string) {
  await figure.getByRole('spinbutton').fill(generations);
  await figure.getByRole('spinbutton').press('Enter');
}

test('the filmstrip shows every phase, and its last frame repeats its first', async ({ page }) => {
  const figure = await openFigure(page, 'oscillators', 'filmstrip');
  await figure.getByRole('radio', { name: 'pentadecathlon' }).check();
  const frames = figure.locator('.filmstrip button');
  await expect(frames).toHaveCount(16);
  await frames.last().click();
  await expect(figure.locator('.feedback')).toContainText('generation 15, repeats the first');
  await expect(figure.locator('.simulator')).toHaveAttribute('data-generation', '15');
  expect(await drawnCells(figure.locator('.board'))).toEqual(await drawnCells(frames.first()));
});

test('a guess at a period is told apart as wrong, a mirror image, a multiple or right', async ({ page }) => {
  const figure = await openFigure(page, 'oscillators', 'mysteries');
  await figure.getByRole('radio', { name: 'E' }).check();
  for (const [generations, answer] of [
    ['5', 'a different shape'],
    ['7', 'a mirror image'],
    ['28', 'a multiple of the period'],
    ['14', 'period 14: the tumbler'],
  ] as const) {
    await guess(figure, generations);
    await expect(figure.locator('.feedback')).toContainText(answer);
    await expect(figure.locator('.simulator')).toHaveAttribute('data-generation', generations);
  }
  await expect(figure.getByRole('radio', { name: 'E ✓' })).toBeChecked();
});

test('only a whole number of generations is taken as a guess', async ({ page }) => {
  const figure = await openFigure(page, 'oscillators', 'mysteries');
  for (const text of ['', '0', '-3', '1.5', '1000']) {
    await guess(figure, text);
    await expect(figure.locator('.feedback')).toContainText('then answer');
  }
});

test('the outline of generation 0 stays put, and matches again after one period', async ({ page }) => {
  const figure = await openFigure(page, 'oscillators', 'mysteries');
  const board = figure.locator('.board');
  const start = await drawnCells(board);
  await button(figure, 'Outline generation 0').click();
  for (const comparison of ['cells differ', 'cells differ', 'Every cell matches']) {
    await button(figure, 'Step').click();
    await expect(figure.locator('.outline-switch')).toContainText(comparison);
    expect(await drawnCells(board, 'start-wash')).toEqual(start);
  }
});

test("the beacon's rotor fills while its stator stays, and the phoenix has no stator", async ({ page }) => {
  const figure = await openFigure(page, 'oscillators', 'rotor');
  const board = figure.locator('.board');
  const middle = [
    { x: 3, y: 3 },
    { x: 4, y: 4 },
  ];
  expect(await drawnCells(board, 'rotor-dead')).toEqual(middle);
  await button(figure, 'Step').click();
  await expect.poll(() => drawnCells(board, 'rotor-live')).toEqual(middle);
  expect(await drawnCells(board, 'stator')).toHaveLength(6);
  await figure.getByRole('radio', { name: 'phoenix' }).check();
  await expect(figure.locator('.feedback')).toHaveText('It has a rotor of 24 cells and no stator.');
});

test('a pair is watched until both are back, which can be sooner than the product', async ({ page }) => {
  const figure = await openFigure(page, 'oscillators', 'pair');
  await figure.getByRole('radiogroup', { name: 'Left' }).getByLabel('mold').check();
  await figure.getByRole('radiogroup', { name: 'Right' }).getByLabel('unix').check();
  await guess(figure, '24');
  await expect(figure.locator('.feedback')).toContainText('not for the first time', { timeout: 30_000 });
  await expect(figure.locator('.simulator')).toHaveAttribute('data-generation', '12');
  await expect(figure.locator('[data-together]')).toHaveText([/^12/, /^12/]);
});

test('under reduced motion a pair waits to be stepped, and keeps its answer until then', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const figure = await openFigure(page, 'oscillators', 'pair');
  await guess(figure, '6');
  for (let generation = 0; generation < 6; generation++) {
    await expect(figure.locator('.simulator')).toHaveAttribute('data-generation', String(generation));
    await expect(figure.locator('.feedback')).toContainText('You say 6');
    await button(figure, 'Step').click();
  }
  await expect(figure.locator('.feedback')).toContainText('Yes.');
});
