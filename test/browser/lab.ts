import type { Page } from '@playwright/test';
import { button, expect } from './figures.ts';

export const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!';

export async function openLab(page: Page, fragment = '') {
  await page.goto(`lab/${fragment}`);
  await expect(page.locator('.lab[data-population]:not([data-busy])')).toBeVisible();
}

export async function expectLab(page: Page, generation: number, population: number) {
  const figures = `[data-generation="${generation}"][data-population="${population}"]`;
  await expect(page.locator(`.lab${figures}:not([data-busy])`)).toBeVisible({ timeout: 60_000 });
}

export async function goTo(page: Page, generation: string) {
  await page.getByLabel('Go to generation').first().fill(generation);
  await button(page, 'Go').click();
}

export function pasteInto(page: Page, text: string) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

/** Where the middle of a cell is in the window. */
export function pointOf(page: Page, x: number, y: number) {
  return page.locator('.lab-board').evaluate(
    (board: HTMLElement, cell) => {
      const [left, top, columns] = (board.dataset.view ?? '').split(' ').map(Number);
      const box = board.getBoundingClientRect();
      const size = box.width / columns;
      return { x: box.x + (cell.x + 0.5 - left) * size, y: box.y + (cell.y + 0.5 - top) * size };
    },
    { x, y },
  );
}

/** The cells whose middles are inked on the canvas, as "x,y" in reading order. */
export function drawnInLab(page: Page) {
  return page.locator('.lab canvas').evaluate((canvas: HTMLCanvasElement) => {
    const [left, top, columns, rows] = (canvas.parentElement?.dataset.view ?? '').split(' ').map(Number);
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const pixel = (cells: number) => Math.floor(((cells + 0.5) * canvas.width) / columns);
    const cells = [];
    for (let y = Math.ceil(top); y + 1 <= top + rows; y++) {
      for (let x = Math.ceil(left); x + 1 <= left + columns; x++) {
        if (data[4 * (pixel(y - top) * canvas.width + pixel(x - left)) + 3]) cells.push(`${x},${y}`);
      }
    }
    return cells.join(' ');
  });
}

export async function drag(page: Page, from: [number, number], to: [number, number], options = {}) {
  const [start, end] = [await pointOf(page, ...from), await pointOf(page, ...to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down(options);
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up(options);
}

export async function click(page: Page, x: number, y: number) {
  const point = await pointOf(page, x, y);
  await page.mouse.click(point.x, point.y);
}
