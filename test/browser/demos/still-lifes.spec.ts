import { parsePicture } from '../../../src/life/formats/picture.ts';
import { translate } from '../../../src/life/pattern.ts';
import { button, clickCells, drawnCells, expect, openFigure, test } from '../figures.ts';

const cells = (picture: string) => translate(parsePicture(picture.replaceAll(' ', '\n')), 1, 1);

test('a damaged beehive is judged after the guess, and can be restored', async ({ page }) => {
  const figure = await openFigure(page, 'still-lifes', 'damage-a-beehive');
  const [board, feedback] = [figure.locator('.board'), figure.locator('.feedback')];
  const beehive = await drawnCells(board);
  await expect(button(figure, 'It dies out')).toBeDisabled();
  await clickCells(board, [{ x: 6, y: 7 }]);
  await expect(feedback).toContainText('You have added a cell at row 8, column 7');
  await button(figure, 'It dies out').click();
  await expect(feedback).toHaveText('Not this time. This settles after 16 generations, leaving 4 beehives.');
  await clickCells(board, [{ x: 5, y: 7 }]);
  await expect(figure.locator('.simulator')).toHaveAttribute('data-population', '5');
  await button(figure, 'It dies out').click();
  await expect(feedback).toHaveText('Yes. This dies out after 3 generations.');
  await button(figure, 'Restore the beehive').click();
  expect(await drawnCells(board)).toEqual(beehive);
});

test('a beehive can be damaged from the keyboard, and stays put under reduced motion', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const figure = await openFigure(page, 'still-lifes', 'damage-a-beehive');
  await figure.locator('.board').press('Space');
  await button(figure, 'It dies out').press('Enter');
  await expect(figure.locator('.feedback')).toContainText('Yes.');
  await expect(figure.locator('.simulator')).toHaveAttribute('data-generation', '0');
});

test('the view stands back from an eruption, and comes close again for a whole beehive', async ({ page }) => {
  const figure = await openFigure(page, 'still-lifes', 'damage-a-beehive');
  const picture = figure.locator('.board .picture');
  await clickCells(figure.locator('.board'), [{ x: 6, y: 5 }]);
  await button(figure, 'It churns for over 100 generations').click();
  await expect(picture).toHaveAttribute('viewBox', / 112 120$/, { timeout: 30_000 });
  await button(figure, 'Restore the beehive').click();
  await expect(picture).toHaveAttribute('viewBox', '0 0 14 15');
});

test('the hunt fills five slots, and turns away repeats, wrong sizes and pairs', async ({ page }) => {
  const figure = await openFigure(page, 'still-lifes', 'six-cells');
  const [board, feedback] = [figure.locator('.board'), figure.locator('.feedback')];
  await expect(feedback).toContainText('Not yet still');
  await clickCells(board, [{ x: 4, y: 3 }]);
  await expect(feedback).toHaveText('You have found the ship. That leaves four.');
  for (const [picture, answer] of [
    ['.OO O.O OO.', 'the ship again, rotated by a quarter turn'],
    ['OO OO', 'it has four cells and you need six'],
    ['OO.OO OO.OO', 'not strict'],
    ['.O. O.O O.O .O.', 'found the beehive'],
    ['O.OO OO.O', 'found the snake'],
    ['OO.. O..O ..OO', 'found the aircraft carrier'],
    ['.O.. O.O. .O.O ..O.', 'found the barge. That is all of them'],
  ] as const) {
    await button(figure, 'Wipe the board').click();
    await clickCells(board, cells(picture));
    await expect(feedback).toContainText(answer);
  }
  await expect(figure.locator('.hunt-slots li')).toHaveText(['ship', 'beehive', 'snake', 'aircraft carrier', 'barge']);
});

test('the hints alone lead to all five', async ({ page }) => {
  const figure = await openFigure(page, 'still-lifes', 'six-cells');
  const board = figure.locator('.board');
  for (let found = 1; found <= 5; found++) {
    await button(figure, 'Wipe the board').click();
    for (let hint = 1; hint <= 4; hint++) await button(figure, 'Hint').click();
    await clickCells(board, await drawnCells(board, 'hunt-hint'));
    await expect(figure.locator('[data-found]')).toHaveCount(found);
  }
  await expect(button(figure, 'Hint')).toBeDisabled();
  await button(figure, 'Hunt again').click();
  await expect(figure.locator('[data-found]')).toHaveCount(0);
  await page.reload();
  await expect(figure.locator('[data-found]')).toHaveCount(5);
});
