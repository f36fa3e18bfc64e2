import { button, clickCells, drawnCells, expect, openFigure, test } from '../figures.ts';

const AFTER_A_RUN = { timeout: 30_000 };

test('each entry is judged once, and then explained', async ({ page }) => {
  const figure = await openFigure(page, 'conjecture', 'entries');
  const feedback = figure.locator('.feedback');
  await figure.getByLabel('B', { exact: true }).check();
  await button(figure, 'Step').click();
  await button(figure, 'Refutes the claim').click();
  await expect(feedback).toContainText('Answer: No prize. The glider travels for ever');
  await expect(button(figure, 'No prize')).toBeDisabled();
  await figure.getByLabel('C', { exact: true }).check();
  await button(figure, 'Refutes the claim').click();
  await expect(feedback).toContainText('Right. The Gosper glider gun adds a glider every 30 generations');
  await expect(figure.locator('.choice label')).toHaveText(['A', 'B ✗', 'C ✓', 'D', 'E']);
});

test('a longer run takes the lead away from the R-pentomino', async ({ page }) => {
  const figure = await openFigure(page, 'conjecture', 'growth');
  await expect(figure.locator('.feedback')).toContainText('largest first: R-pentomino (214)');
  await figure.getByRole('slider').press('End');
  await expect(figure.locator('.feedback')).toContainText('Gosper glider gun (286), R-pentomino (116)');
});

test('the later gun is the earlier one and five more cells', async ({ page }) => {
  const figure = await openFigure(page, 'conjecture', 'repeat');
  await button(figure, 'Skip 30').click();
  await expect(figure.locator('.feedback')).toHaveText(
    'Generation 60 is generation 30 with 5 cells added and none taken away.',
  );
  expect(await drawnCells(figure.locator('.board').last())).toHaveLength(46);
});

test('the close-up corrects a tap, and the verdict tells a wreck from a gun', async ({ page }) => {
  const figure = await openFigure(page, 'conjecture', 'sabotage');
  const [whole, closeUp] = [figure.locator('.board').first(), figure.locator('.board').last()];
  const feedback = figure.locator('.feedback');
  await clickCells(whole, [{ x: 19, y: 9 }]);
  await expect(feedback).toContainText('You added the cell at row 10, column 20');
  await clickCells(closeUp, [{ x: 20, y: 9 }]);
  await expect(figure.locator('.simulator')).toHaveAttribute('data-population', '35');
  await button(figure, 'Step').click();
  await expect(feedback).toContainText('leaving 1 block.', AFTER_A_RUN);
  await clickCells(whole, [{ x: 19, y: 11 }]);
  await expect(feedback).toContainText('The gun is whole');
  await clickCells(whole, [{ x: 19, y: 11 }]);
  await button(figure, 'Step').click();
  await expect(feedback).toContainText(/removed the cell at row 12, column 20.*a gun of period 30/, AFTER_A_RUN);
});

test('the hinted place stops the stream, and one column along does not', async ({ page }) => {
  const figure = await openFigure(page, 'conjecture', 'stream');
  const feedback = figure.locator('.feedback');
  await button(figure, 'Hint').click();
  await button(figure, 'Hint').click();
  await expect(feedback).toContainText('row 19, column 32');
  await clickCells(figure.locator('.board'), [{ x: 33, y: 19 }]);
  await button(figure, 'Play').click();
  await expect(feedback).toContainText('The gliders get past', AFTER_A_RUN);
  await button(figure, 'Move the eater left').click();
  await button(figure, 'Play').click();
  await expect(feedback).toContainText('Every glider is eaten', AFTER_A_RUN);
});
