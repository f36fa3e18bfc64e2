import type { Page } from '@playwright/test';
import { button, expect, test } from './figures.ts';
import { click, drag, drawnInLab, expectLab, openLab, pasteInto, pointOf } from './lab.ts';
import { fillStorage, notice, storedRecords } from './storage.ts';

async function name(page: Page, text: string) {
  await button(page, 'Share').click();
  await page.getByLabel('Name', { exact: true }).fill(text);
  await button(page, 'Close').click();
}

const expectDrawn = (page: Page, cells: string) => expect.poll(() => drawnInLab(page)).toBe(cells);

test('a named pattern outlasts Undo, Clear, a new drawing and a reload', async ({ page }) => {
  const long = `My ship${', and more'.repeat(20)}`;
  await openLab(page, '#pattern=glider');
  await click(page, 6, 6);
  await expectLab(page, 0, 6);
  await name(page, long);
  await button(page, 'Undo').click();
  await expectLab(page, 0, 5);
  await expect(page.locator('.lab-place b')).toHaveText(long);
  await button(page, 'Clear').click();
  await expectLab(page, 0, 0);
  await click(page, 3, 3);
  await expectLab(page, 0, 1);
  await page.reload();
  await expectLab(page, 0, 1);
  await button(page, 'Open').click();
  await button(page, `Open ${long}`).click();
  await expectDrawn(page, '1,0 2,1 0,2 1,2 2,2');
});

test('a selection passes over a block by keys, through a reload, and by dragging', async ({ page }) => {
  const pressRight = async (times: number) => {
    for (let count = 0; count < times; count++) await page.locator('.lab-board').press('ArrowRight');
  };
  await openLab(page);
  await pasteInto(page, 'bo4b2o$2bo3b2o$3o!');
  await expectLab(page, 0, 9);
  await button(page, 'Select').click();
  await drag(page, [0, 0], [2, 2]);
  await pressRight(5);
  await expectDrawn(page, '6,0 7,0 6,1 7,1 5,2 6,2 7,2');
  await page.reload();
  await expectLab(page, 0, 7);
  await pressRight(7);
  await expectDrawn(page, '6,0 7,0 13,0 6,1 7,1 14,1 12,2 13,2 14,2');

  await drag(page, [13, 1], [6, 1]);
  await expectLab(page, 0, 7);
  const [from, to] = [await pointOf(page, 6, 1), await pointOf(page, 6, 6)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await expectDrawn(page, '6,0 7,0 6,1 7,1 6,5 7,6 5,7 6,7 7,7');
  await page.mouse.up();
  await expectLab(page, 0, 9);
});

test('a pattern opens by its address in a second tab, and each tab shows what the other draws', async ({ page }) => {
  await openLab(page, '#pattern=block');
  await name(page, 'Shared');
  await expect.poll(async () => JSON.stringify(await storedRecords(page, 'entry/'))).toContain('Shared');
  const other = await page.context().newPage();
  await openLab(other, '#saved=nothing');
  await expect(other.locator('.lab-message')).toContainText('not saved in this browser');
  await openLab(other, `#saved=${await page.evaluate(() => history.state.work)}`);
  await click(other, 4, 4);
  await expectLab(page, 0, 5);
  await click(page, 6, 6);
  await expectDrawn(other, '0,0 1,0 0,1 1,1 4,4 6,6');
});

test('the lab works on when storage is full, and says so in view', async ({ page }) => {
  await fillStorage(page);
  await openLab(page, '#pattern=block');
  await click(page, 4, 4);
  await expectLab(page, 0, 5);
  await expect(notice(page)).toBeInViewport();
});
