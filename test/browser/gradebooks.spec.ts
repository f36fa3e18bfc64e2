import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { workbookOf } from '../gradebook/class.ts';
import { button, expect, open, test } from './figures.ts';
import { downloaded, file, give, LOAF, markClass, settled, step, submission, totalOf, zip } from './marking-class.ts';

const fixture = (path: string) =>
  file(path.replace(/.*\//, ''), readFileSync(new URL(`../fixtures/marking-cases/lms/${path}`, import.meta.url)));
const linesOf = async (page: Page, name: string) =>
  String(await downloaded(page, name))
    .trim()
    .split('\r\n');

async function openCase(page: Page, name: string) {
  await open(page, 'teach/mark/');
  await give(page, 'Open the assignment file', fixture('week-11.yaml'));
  await give(page, 'Open the gradebook export', fixture(`${name}/book.csv`));
  await give(page, 'Add submissions', fixture(`${name}/subs.zip`));
  await settled(page);
}

test('no file is offered for a column until its name fits and its maximum is known', async ({ page }) => {
  await openCase(page, 'moodle-whole-gradebook');
  await expect(button(page, 'Download the file for Moodle’s gradebook')).toHaveCount(0);
  await page.getByLabel('That column is out of').fill('7,5');
  expect((await linesOf(page, 'Download the file for Moodle’s gradebook')).slice(1)).toEqual([
    'Ann,Alder,s1001,s1001@example.edu,7.5',
  ]);

  await give(page, 'Open the gradebook export', fixture('canvas-only-column/book.csv'));
  await expect(page.getByLabel('Column to fill')).toHaveValue('');
  await expect(button(page, 'Download the file for Canvas')).toHaveCount(0);

  await give(page, 'Open the gradebook export', fixture('canvas-not-assigned/book.csv'));
  await expect(step(page, 'Export the marks')).toContainText('Canvas would drop 1 mark');
  await expect(step(page, 'Export the marks')).toContainText('The file holds 0 marks');
});

test('a workbook opens, and the typed ids show its sheet and its column of ids', async ({ page }) => {
  const list = (id: string, name: string) => [
    ['Name', 'UID'],
    [name, id],
  ];
  await open(page, 'teach/mark/');
  await give(page, 'Open the assignment file', fixture('week-11.yaml'));
  const book = workbookOf({ Old: list('s9', 'Cy Cedar'), New: list('007', 'Zoë Fern') });
  await give(page, 'Open the gradebook export', file('list.xlsx', book));
  await expect(page.getByRole('alert')).toContainText('which sheet');

  await give(page, 'Add submissions', file('a.json', submission('007', 'Zoë Fern', { seven: LOAF })));
  await expect(page.getByLabel('Column of ids')).toHaveValue('UID');
  const csv = String(await downloaded(page, 'Download the filled class list'));
  expect(csv).toBe('\ufeffName,UID,Week 11\r\nZoë Fern,007,2\r\n');

  await page.getByLabel('Sheet').selectOption('Old');
  await expect(page.getByRole('alert')).toContainText('which column');
  await page.getByLabel('Column of ids').selectOption('UID');
  await expect(totalOf(page, 's9')).toHaveText('Missing');
});

test('a match and a choice between ambiguous dates outlast a swap of the gradebook', async ({ page }) => {
  const work = zip('all.zip', {
    '7-9 - Bob Birch - 03-04-2027 905 AM - a.json': submission('00124', 'Bob Birch', { seven: LOAF }),
    '7-9 - Bob Birch - 04-03-2027 905 AM - a.json': submission('00124', 'Bob Birch', { pick: { choice: 1 } }),
    'stray.json': submission('oops', 'A', { seven: LOAF }),
  });
  await markClass(page, { submissions: [work], gradebook: file('a.csv', 'id,name\n123,Ann Alder\n124,Bob Birch') });
  await expect(totalOf(page, 'Bob Birch')).toHaveText('Needs review');
  await button(page.getByRole('listitem').filter({ hasText: '04-03-2027' }), 'Count this one').click();
  await button(page.getByRole('list', { name: 'Not matched to a student' }), 'Match to a student').click();
  await button(page, 'Ann Alder (123) missing').click();

  await give(page, 'Open the gradebook export', file('b.csv', 'id,name\n00123,Ann Alder\n00124,Bob Birch'));
  await expect(totalOf(page, '00123')).toHaveText('2 of 5');
  await expect(totalOf(page, '00124')).toHaveText('1 of 5');
});
