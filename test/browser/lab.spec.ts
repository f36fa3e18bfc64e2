import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { violationsIn } from './accessibility.ts';
import { button, expect, test } from './figures.ts';
import { click, drag, drawnInLab, expectLab, GLIDER, goTo, openLab, pasteInto, pointOf } from './lab.ts';

async function makeSoup(page: Page, side: number) {
  await button(page, 'Patterns').click();
  await page.getByText('Random fill').click();
  await page.getByLabel('Side').fill(String(side));
  await button(page, 'Make a soup').click();
}

const message = (page: Page) => page.locator('.lab-message');

test('the lab opens with a gun, which plays, leaps to generation 2^30 and is kept across a reload', async ({
  page,
}) => {
  await openLab(page);
  await expectLab(page, 0, 36);
  await button(page, 'Play').click();
  await expect(page.locator('.lab')).toHaveAttribute('data-generation', /\d\d/);
  await goTo(page, '2^30');
  await expectLab(page, 2 ** 30, 178_957_021);
  await button(page, 'Fit').click();
  await expect(page.locator('.lab-place')).toContainText(/2\^(19|20) cells a pixel/);
  await expect(async () => {
    const again = await page.context().newPage();
    await again.goto('lab/');
    await expect(again.locator('.lab-place')).toContainText(/2\^(19|20) cells a pixel/);
  }).toPass();
  await page.reload();
  await expectLab(page, 2 ** 30, 178_957_021);
  await button(page, 'Reset').click();
  await expectLab(page, 0, 36);
});

test('on a phone held sideways, the gun is clear of the welcome', async ({ page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await openLab(page);
  await expectLab(page, 0, 36);
  const { y, height } = await page.locator('.lab-message').boundingBox();
  await expect.poll(async () => (await pointOf(page, 24, -0.5)).y).toBeGreaterThan(y + height);
});

test('the mouse draws, selects, moves, rotates and pans, and Undo retraces it', async ({ page }) => {
  await openLab(page, '#pattern=block');
  await drag(page, [4, 0], [6, 0]);
  await click(page, 0, 0);
  await expect.poll(() => drawnInLab(page)).toBe('1,0 4,0 5,0 6,0 0,1 1,1');
  await button(page, 'Select').click();
  await drag(page, [4, -1], [6, 1]);
  await drag(page, [5, 0], [5, 5]);
  await button(page, 'Rotate').click();
  await expect.poll(() => drawnInLab(page)).toBe('1,0 0,1 1,1 5,4 5,5 5,6');
  const before = await pointOf(page, 0, 0);
  await drag(page, [-5, 0], [-3, 0], { button: 'right' });
  await expect.poll(async () => (await pointOf(page, 0, 0)).x - before.x).toBe(32);
  await page.mouse.wheel(0, 100);
  await expect(page.locator('.lab-place')).toContainText('11 pixels a cell');
  for (let count = 0; count < 4; count++) await page.keyboard.press('Control+z');
  await expect.poll(() => drawnInLab(page)).toBe('0,0 1,0 0,1 1,1');
});

test('the keyboard alone draws, selects, erases and steps', async ({ page }) => {
  await openLab(page, '#pattern=blinker');
  await button(page, 'Flip top to bottom').focus();
  for (const key of ['Tab', 'ArrowDown', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await expect(page.locator('[data-announcer]')).toHaveText('Row 3, column 1: live.');
  await expectLab(page, 0, 4);
  for (const key of ['2', 'Shift+ArrowRight', 'Delete', 'Escape']) await page.keyboard.press(key);
  await expectLab(page, 0, 3);
  for (const key of [']', '.']) await page.keyboard.press(key);
  await expectLab(page, 2, 3);
  await page.keyboard.press('?');
  await expect(page.getByRole('region', { name: 'Touch, mouse and keys' })).toContainText('Double or halve the step');
});

test('a copy is RLE on the clipboard, and a paste or a stamp goes where it is clicked', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openLab(page, '#pattern=glider');
  await page.keyboard.press('Control+a');
  await page.keyboard.press('Control+c');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('bo$2bo$3o!');
  await page.keyboard.press('Control+v');
  await expect(button(page, 'Place')).toBeVisible();
  await click(page, 11, 1);
  await expect.poll(() => drawnInLab(page)).toBe('1,0 11,0 2,1 12,1 0,2 1,2 2,2 10,2 11,2 12,2');
  await button(page, 'Patterns').click();
  await page.getByLabel('Search the library').fill('Block');
  await button(page, 'Stamp block').click();
  await expect(button(page, 'Place')).toBeVisible();
  await click(page, -5, 5);
  await click(page, 5, 8);
  await expectLab(page, 0, 18);
});

test('Enter places a paste that its button began', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openLab(page, '#pattern=block');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+c');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('2o$2o!');
  await button(page, 'Paste').click();
  await expect(page.locator('.lab-board')).toBeFocused();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expectLab(page, 0, 8);
});

test('on a small phone, upright or on its side, no control is cut off or covered', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const hidden = () =>
    page.locator('.lab').evaluate((lab) => {
      const controls = [...lab.querySelectorAll('button')].filter((each) => each.checkVisibility());
      return controls
        .filter((control) => {
          const { left, top, right, bottom } = control.getBoundingClientRect();
          const ends = [left + 2, right - 2].map((x) => [x, (top + bottom) / 2]);
          const sides = [top + 2, bottom - 2].map((y) => [(left + right) / 2, y]);
          return [...ends, ...sides].some(([x, y]) => !control.contains(document.elementFromPoint(x, y)));
        })
        .map((control) => control.textContent);
    });
  await openLab(page, '#pattern=block');
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await page.keyboard.press('ControlOrMeta+a');
    await expect(page.locator('.lab-selection')).toBeVisible();
    await expect.poll(hidden).toEqual([]);
    await page.keyboard.press('ControlOrMeta+c');
    await button(page, 'Paste').click();
    await expect(button(page, 'Place')).toBeVisible();
    await expect.poll(hidden).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await button(page, 'Cancel').click();
  }
});

test('a pattern opens by paste, file or drop, and text that is none leaves the board alone', async ({ page }) => {
  await openLab(page);
  await pasteInto(page, `#CXRLE Pos=1000000,-5\n${GLIDER}`);
  await expect.poll(() => drawnInLab(page)).toBe('1000001,-5 1000002,-4 1000000,-3 1000001,-3 1000002,-3');
  await pasteInto(page, 'x = 3, y = 3\nbo$\n2b?o!');
  await expect(message(page)).toContainText(/line 3/i);
  await expectLab(page, 0, 5);

  await button(page, 'Open').click();
  const buffer = gzipSync('!Name: Tub\n.O.\nO.O\n.O.\n');
  await page.getByLabel('Choose a file').setInputFiles({ name: 'tub.cells.gz', mimeType: 'application/gzip', buffer });
  await expectLab(page, 0, 4);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['#Life 1.06\n0 0\n1 0\n2 0\n'], 'blinker.lif'));
    return transfer;
  });
  await page.locator('.lab-board').dispatchEvent('drop', { dataTransfer });
  await expectLab(page, 0, 3);
});

test('"What is this?" gives a name, a speed, a lifespan and a census, and the plot seeks', async ({ page }) => {
  await openLab(page, '#pattern=glider');
  await button(page, 'What is this?').click();
  await expect(page.locator('.lab-panel')).toContainText(/period 4: the glider.*c\/4/);
  await pasteInto(page, 'b2o$2o$bo!');
  await button(page, 'Ask again').click();
  await expect(page.locator('.lab-panel')).toContainText('after 1103 generations');
  await expect(page.getByRole('row', { name: 'Block 8', exact: true })).toBeVisible();
  await goTo(page, '1103');
  await expectLab(page, 1103, 116);
  await button(page, 'Fill in the plot').click();
  await expect(page.locator('.lab-panel')).toContainText(/5\d\d generations plotted/);
  await page.locator('.plot-area').click();
  await expect(page.locator('.lab')).toHaveAttribute('data-generation', /^5[45]\d$/);
});

test('a link carries the rule, edges, generation and step, and spares the work that it opens over', async ({
  page,
}) => {
  await openLab(page, '#pattern=glider');
  await button(page, 'Settings').click();
  await page.getByLabel('HighLife').click();
  await page.getByLabel('Edges wrap round').click();
  await button(page, 'More generations at a time').click();
  await button(page, 'Step').click();
  await button(page, 'Share').click();
  await button(page, 'Copy a link').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  await page.getByLabel('Name').fill('My own');
  await click(page, 20, 20);
  await expectLab(page, 0, 6);
  await page.goto(link);
  await expectLab(page, 2, 5);
  await expect(page.locator('.edge-rule')).toHaveText('B36/S23 · Edges wrap round');
  await button(page, 'Step').click();
  await expectLab(page, 4, 5);
  await page.reload();
  await button(page, 'Open').click();
  await button(page, 'Open My own').click();
  await expectLab(page, 0, 6);

  await button(page, 'Empty board').click();
  await button(page, 'Delete My own').click();
  await expect(page.getByText('My own')).toHaveText(['“My own” is deleted.']);
  await button(page, 'Bring it back').click();
  await button(page, 'Open My own').click();
  await expectLab(page, 0, 6);
});

test('exports are files of the format chosen', async ({ page }) => {
  await openLab(page, '#pattern=glider');
  await button(page, 'Share').click();
  for (const [format, name, start] of [
    ['Plaintext', 'glider.cells', /\.O\.?\n\.\.O\nOOO/],
    ['SVG picture', 'glider.svg', /<svg/],
    ['Animated GIF', 'glider.gif', /^GIF89a/],
  ] as const) {
    await page.getByLabel(format).click();
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
    expect(file.suggestedFilename()).toBe(name);
    expect(readFileSync(await file.path(), 'latin1')).toMatch(start);
  }
});

test('Stop ends a run and an export, and the soup is still there', async ({ page }) => {
  await openLab(page);
  await makeSoup(page, 2048);
  await goTo(page, '2000');
  await expectLab(page, 2000, 163_456);
  await button(page, 'Share').click();
  await page.getByLabel('Animated GIF').click();
  await page.getByLabel('Generations a frame').fill('1000000000');
  await button(page, 'Download').click();
  await button(page, 'Stop').click();
  await expectLab(page, 2000, 163_456);
  await goTo(page, '2^60');
  await expect(page.locator('.lab-progress')).toContainText(/at \d/);
  await button(page, 'Stop').click();
  await goTo(page, '2000');
  await expectLab(page, 2000, 163_456);
});

test('running out of memory is a message, and the pattern survives', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'deviceMemory', { value: 1 / 64 }));
  await openLab(page);
  await pasteInto(page, 'x = 4, y = 3, rule = B2/S\n2obo$b2o$o2bo!');
  await goTo(page, '1e6');
  await expect(message(page)).toContainText(/4 MB of memory.*safe/, { timeout: 90_000 });
  await button(page, 'Reset').click();
  await expectLab(page, 0, 7);
});

test('the cells take the colours of a new theme, and no panel has an axe violation', async ({ page }) => {
  await openLab(page, '#pattern=block');
  const red = () =>
    page.locator('.lab canvas').evaluate((canvas: HTMLCanvasElement) => {
      return canvas.getContext('2d')?.getImageData(canvas.width / 2 + 8, canvas.height / 2 + 8, 1, 1).data[0];
    });
  expect(await red()).toBeLessThan(64);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(red).toBeGreaterThan(192);
  for (const opener of await page.locator('.lab-panel-buttons button').all()) {
    await opener.click();
    expect(await violationsIn(page)).toEqual([]);
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test('a finger draws in any direction and drags a stamp, and two fingers zoom without drawing', async ({ page }) => {
    await openLab(page, '#pattern=block');
    const session = await page.context().newCDPSession(page);
    const swipe = async (...moments: [number, number][][]) => {
      const points = await Promise.all(
        moments.map((cells) => Promise.all(cells.map((cell) => pointOf(page, ...cell)))),
      );
      for (const [at, touchPoints] of points.entries()) {
        await session.send('Input.dispatchTouchEvent', { type: at ? 'touchMove' : 'touchStart', touchPoints });
      }
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await swipe([[5, 0]], [[5, 2]]);
    await expect.poll(() => drawnInLab(page)).toBe('0,0 1,0 5,0 0,1 1,1 5,1 5,2');
    await button(page, 'Patterns').tap();
    await button(page, 'Stamp block').tap();
    await expect(button(page, 'Place')).toBeVisible();
    await swipe([[-3, 2]], [[-3, 7]]);
    await button(page, 'Place').tap();
    await button(page, 'Done').tap();
    await expect.poll(() => drawnInLab(page)).toMatch(/5,2 0,5 1,5 0,6 1,6$/);
    await swipe(
      [
        [-8, 0],
        [8, 0],
      ],
      [
        [-3, 0],
        [3, 0],
      ],
    );
    await expect(page.locator('.lab-place')).toContainText('8 pixels a cell');
    await expectLab(page, 0, 11);
    expect(
      await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
    ).toEqual([375, 667]);
  });
});
