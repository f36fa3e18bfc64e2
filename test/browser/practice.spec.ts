import AxeBuilder from '@axe-core/playwright';
import { markingContextOf } from '../../src/course/check-claims.ts';
import { readBank } from '../../src/course/read-bank.ts';
import { readLibrary } from '../../src/course/read-course.ts';
import { boardAnswer } from '../../src/exercises/answer.ts';
import { solutionOf } from '../../src/exercises/check/check.ts';
import { EXERCISE_KINDS } from '../../src/exercises/kinds/index.ts';
import { practiceTask } from '../../src/exercises/practice.ts';
import { difference } from '../../src/life/pattern.ts';
import { step } from '../../src/life/step.ts';
import { button, drawnCells, expect, open, test } from './figures.ts';
import { LESSON_PATHS } from './pages.ts';
import { enterAnswer, finger, keyboard, mouse } from './solving.ts';
import { blockStorage, notice } from './storage.ts';

const bank = readBank('content');
const context = markingContextOf(readLibrary('content'));
const WRITTEN = { text: 'A glider is a pattern that lasts, though none of its cells do.' };

async function openExercise(page, exercise, path = 'exercises/') {
  await open(page, `${path}#exercise-${exercise.id}`);
  const card = page.locator(`#exercise-${exercise.id}`);
  await expect(card.locator('.exercise')).toBeVisible();
  return { card, task: practiceTask(exercise, 0) };
}

async function solve(card, task, hands) {
  await enterAnswer(card, task, (await solutionOf(task, context)) ?? WRITTEN, hands);
  await hands.press(button(card, task.kind === 'text' ? 'Model answer' : 'Check'));
  await expect(card.locator('summary').first()).toContainText('Solved', { useInnerText: true });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true, colorScheme: 'dark' });

  for (const exercise of bank) {
    test(`${exercise.id} is solved by touch, on cells of at least 24 px`, async ({ page }) => {
      const { card, task } = await openExercise(page, exercise);
      for (const board of await card.locator('.board:is([data-tool="draw"], [data-tool="pick"])').all()) {
        expect((await board.boundingBox()).width / task.board.view.width).toBeGreaterThanOrEqual(24);
      }
      await solve(card, task, finger);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    });
  }
});

for (const kind of EXERCISE_KINDS) {
  test(`a ${kind} exercise is solved by keyboard and screen reader alone`, async ({ page }) => {
    const exercise = bank.find((each) => each.kind === kind);
    const { card, task } = await openExercise(page, exercise);
    await solve(card, task, keyboard);
    expect((await new AxeBuilder({ page }).include(`#exercise-${exercise.id}`).analyze()).violations).toEqual([]);
  });
}

const predict = bank.find(({ id }) => id === 'predict-next-generation');

test('feedback names what failed and replays to the cells that show it; only then is the solution offered', async ({
  page,
}) => {
  const { card, task } = await openExercise(page, predict);
  await button(card, 'Check').click();
  await expect(card).toContainText('There is nothing to check yet.');
  await expect(button(card, 'Solution')).toBeDisabled();

  const given = task.board.cells;
  await enterAnswer(card, task, boardAnswer(given));
  await button(card, 'Check').click();
  await expect(card.locator('.findings')).toContainText('Not met: every cell of generation 1 is right.');
  await button(card, 'Show me').click();
  const replay = card.locator('.evidence .simulator');
  await expect(replay).toHaveAttribute('data-generation', '1');
  expect(await drawnCells(replay.locator('.board'), 'chosen')).toEqual(difference(given, step(given)));

  await button(card, 'Solution').click();
  await expect(card.locator('.solution')).toContainText(task.explanation);
  expect(await drawnCells(card.locator('.solution .board'))).toEqual(step(given));
});

test('hints come one at a time', async ({ page }) => {
  const { card, task } = await openExercise(page, predict);
  await button(card, 'Hint').click();
  await expect(card.locator('.hints li')).toHaveText(task.hints.slice(0, 1));
  await button(card, 'Another hint').click();
  await expect(card.locator('.hints li')).toHaveText(task.hints.slice(0, 2));
});

test('a cell can be given by row and column, and starting again can be undone', async ({ page }) => {
  const { card } = await openExercise(page, predict);
  await card.getByText('Choose a cell by row and column').click();
  await card.getByLabel(/^Row,/).fill('2');
  await card.getByLabel(/^Column,/).fill('3');
  await button(card, 'Tap this cell').click();
  await button(card, 'Start again').click();
  expect(await drawnCells(card.locator('.board'), 'guess')).toEqual([]);
  await button(card, 'Undo').click();
  expect(await drawnCells(card.locator('.board'), 'guess')).toEqual([{ x: 2, y: 1 }]);
});

test('work done in a lesson survives a reload, and shows on the home page', async ({ page }) => {
  const { card, task } = await openExercise(page, predict, `lessons/${predict.lesson}/`);
  await page.locator('#recap').scrollIntoViewIfNeeded();
  await solve(card, task, mouse);
  await page.reload();
  expect(await drawnCells(card.locator('.board'), 'guess')).toEqual(step(task.board.cells));
  await open(page, './');
  await expect(page.locator(`[data-progress-of="${predict.lesson}"]`)).toHaveText(
    /^✓ Read · 1 of \d+ exercises solved$/,
  );
});

test('with storage blocked, practice says so and still works', async ({ page }) => {
  await blockStorage(page);
  const { card, task } = await openExercise(page, predict);
  await expect(notice(page)).toContainText('blocking storage');
  await solve(card, task, mouse);
});

test('every lesson ends with three exercises or more', async ({ page }) => {
  for (const path of LESSON_PATHS) {
    await page.goto(path);
    expect(await page.locator('#exercises [data-exercise]').count()).toBeGreaterThanOrEqual(3);
  }
});
