import { readdirSync, readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { readSceneTag } from '../../src/course/scene-tag.ts';
import { contains, grow } from '../../src/life/cell.ts';
import { after } from '../../src/life/step.ts';
import { button, clickCells, drawnCells, expect, open, test } from './figures.ts';
import { LESSON_PATHS } from './pages.ts';

const STEPS = 3;
const journeys = readdirSync('test/browser/demos').map((file) => readFileSync(`test/browser/demos/${file}`, 'utf8'));

const sceneOn = async (board: Locator) => readSceneTag((await board.getAttribute('data-scene')) ?? '');

/** Holds what a board has drawn against the engine, cell for cell, as far as its view reaches. */
async function expectGeneration(board: Locator, generation: number) {
  const { cells, world } = await sceneOn(board);
  const viewBox = (await board.locator('svg.picture').getAttribute('viewBox')) ?? '';
  const [x, y, width, height] = viewBox.split(' ').map(Number);
  const expected = after(cells, generation, world);
  expect(await drawnCells(board)).toEqual(expected.filter((cell) => contains(grow({ x, y, width, height }, 1), cell)));
  return expected.length;
}

async function stepSimulator(simulator: Locator) {
  await expect(button(simulator, 'Play')).toBeVisible();
  // A board that waits for a guess.
  if (await button(simulator, 'Play').isDisabled()) await simulator.locator('.guess-panel button').first().click();
  for (let generation = 0; generation <= STEPS; generation++) {
    if (generation > 0) await button(simulator, 'Step').click();
    await expect(simulator).toHaveAttribute('data-generation', String(generation));
    let population = 0;
    for (const stage of await simulator.locator('.stage:has(> .board)').all()) {
      const live = await expectGeneration(stage.locator('> .board'), generation);
      // A close-up repeats another board, and has no figures of its own.
      if (await stage.locator('.edge-rule').count()) population += live;
    }
    await expect(simulator).toHaveAttribute('data-population', String(population));
  }
  await expect(simulator.locator('.edge-rule').first()).toHaveText(/Endless grid|Edges wrap round|Dead edges/);
}

async function predictRightly(predict: Locator) {
  const board = predict.locator('.board');
  const { cells, world } = await sceneOn(board);
  await clickCells(board, after(cells, 1, world));
  await button(predict, 'Check').click();
  await button(predict, 'Next generation').click();
  await expect(predict.locator('.readout')).toContainText('Generation 1');
  await expectGeneration(board, 1);
}

// So that nothing has started by itself, and every demo is at generation 0.
test.use({ reducedMotion: 'reduce' });

for (const path of ['./', ...LESSON_PATHS]) {
  test(`every demo on ${path} steps as the engine does`, async ({ page }) => {
    await open(page, path);
    const figures = await page.locator('[data-demo]').all();
    expect(figures.length).toBeGreaterThan(0);
    for (const figure of figures) {
      const [id, tag] = [await figure.getAttribute('id'), await figure.getAttribute('data-demo')];
      await test.step(`${tag} "${id}"`, async () => {
        await expect(figure).toHaveAccessibleDescription(/\w+ \w+/);
        const simulators = await figure.locator('[data-generation]').all();
        for (const simulator of simulators) await stepSimulator(simulator);
        if (tag === 'Predict') await predictRightly(figure);
        else if (simulators.length === 0 && tag !== 'Gallery' && tag !== 'CodeCell') {
          const hasJourney = journeys.some((source) => source.includes(`'${id}'`));
          expect(hasJourney, 'A demo with no clock needs a journey in test/browser/demos.').toBe(true);
        }
      });
    }
  });
}
