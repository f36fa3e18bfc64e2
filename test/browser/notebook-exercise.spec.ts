import type { Page } from '@playwright/test';
import { stringify } from 'yaml';
import { readData } from '../../src/course/read-course.ts';
import { type AssignmentFile, readAssignment, studentCopy } from '../../src/exercises/assignment.ts';
import { starterOf } from '../../src/exercises/kinds/notebook/starter.ts';
import { add, downloaded as downloadedFile, make, maker, startBlank } from './composing.ts';
import { button, expect, open, test } from './figures.ts';
import { downloaded, file, give, settled, totalOf } from './marking-class.ts';
import { enterCode } from './solving.ts';
import { linkTo, start } from './student.ts';

const LAB = readData('content/assignments/life-lab.yaml') as AssignmentFile;
const [written] = readAssignment(LAB, [], 'lab').items[0].exercise.variants;
const solution = (id: string) =>
  starterOf(written, 'python', 'solution').cells.find((cell) => cell.id === `answer:${id}`).text;
const answer = (page: Page, id: string) => page.locator(`[data-role="answer"][data-name="${id}"]`);

test('the lab is done in Python, partly in Jupyter, and its prose is marked beside its plot', async ({ page }) => {
  test.slow();
  await start(page, { link: linkTo(studentCopy(LAB)) });
  const tally = answer(page, 'tally');
  await expect(page.getByText('Up to date.')).toBeVisible({ timeout: 120_000 });
  await enterCode(tally, 'def tally(seeds):\n    return Life.soup(seeds[0]).census()');
  await button(tally, 'Check').click();
  await expect(tally).toContainText('It gives 7, and should give 36.', { timeout: 60_000 });
  await enterCode(tally, solution('tally'));
  await button(tally, 'Check').click();
  await expect(tally).toContainText('These pass. 2 hidden checks');
  await enterCode(answer(page, 'ash-plot'), "plot(list(tally([2, 3]).items()), title='My ash')");
  await page.keyboard.press('Control+Enter');
  const count = answer(page, 'ash-plot').getByRole('cell', { name: '36', exact: true });
  await expect(count).toBeVisible({ timeout: 60_000 });
  const { width, height } = await count.boundingBox();
  expect(height, 'its digits are side by side').toBeLessThan(1.5 * width);
  await answer(page, 'ash').getByLabel('Your answer').fill('Blocks.');

  const fixed = page.getByRole('group', { name: 'Cell 2, code' });
  await fixed.getByRole('textbox').click();
  for (const key of ['x', 'Escape', 'd', 'd']) await page.keyboard.press(key);
  await page.getByRole('radio', { name: 'JavaScript' }).check();
  await expect(tally).toContainText('function tally');
  // Only a look: the Python is still the answer, with the prose that was written meanwhile.
  await answer(page, 'ash').getByLabel('Your answer').fill('Blocks are commonest.');
  await expect(page.getByText('is your answer until you write some JavaScript')).toBeVisible();
  await page.reload();
  await expect(tally).toContainText('totals.get');
  // One line is enough to make the JavaScript the answer, so that is said loudly.
  await page.getByRole('radio', { name: 'JavaScript' }).check();
  await expect(tally).toContainText('function tally');
  await enterCode(answer(page, 'ash-plot'), 'console.log(1)');
  await expect(page.locator('.notebook-work > .warning')).toContainText('to hand that in, switch back');
  await page.getByRole('radio', { name: 'Python' }).check();
  await expect(tally).toContainText('totals.get');
  await expect(fixed.getByRole('textbox')).toHaveText(/^soup = Life.soup\(2\).*soup.census\(\)$/);
  const usual = await downloaded(page, 'Download my file');

  const saved = JSON.parse((await downloaded(page, 'Save for Jupyter')).toString().replace('s1001', 's1002'));
  const cells = [...saved.cells, { cell_type: 'code', source: solution('ant') }].map(({ cell_type, source }) => ({
    cell_type,
    source,
  }));
  const fromJupyter = file('lab.ipynb', JSON.stringify({ nbformat: 4, metadata: {}, cells }));
  await give(page, 'Open from Jupyter', fromJupyter);
  await button(answer(page, 'ant'), 'Check').click();
  await expect(answer(page, 'ant')).toContainText('These pass.', { timeout: 120_000 });

  await open(page, 'teach/mark/');
  await give(page, 'Open the assignment file', file('lab.yaml', stringify(LAB)));
  await give(page, 'Add submissions', [file('one.json', usual), fromJupyter]);
  await expect(page.locator('.mark-results')).toBeVisible({ timeout: 120_000 });
  await settled(page);
  await button(page, 'Mark 2 written answers').click();
  const sheet = page.getByRole('dialog');
  for (const [student, keys] of [
    ['s1001', '2'],
    ['s1002', '24'],
  ]) {
    await expect(sheet.getByRole('heading', { name: student })).toBeVisible();
    await expect(sheet.getByText('Blocks are commonest.')).toBeVisible();
    await expect(sheet.locator('[data-output="bars"]')).toContainText('My ash', { timeout: 60_000 });
    for (const key of [...keys, 'Enter']) await page.keyboard.press(key);
  }
  await button(page, 'Close').click();
  await expect(totalOf(page, 's1001')).toHaveText('2.75 of 20');
  await expect(totalOf(page, 's1002')).toHaveText('7.5 of 20');
});

test('a notebook goes out to Jupyter and back, and becomes an exercise in the composer', async ({ page }) => {
  const markdown =
    '# Doubling\n\n```slider n min=0 max=9\n4\n```\n\n```ts\nconst double = (x) => 2 * x;\ndouble(n)\n```';
  await open(page, 'notebook/');
  await button(page, 'Notebooks').click();
  await give(page, 'Open a file', file('doubling.md', markdown));
  await expect(page.getByLabel('Title')).toHaveValue('Doubling');
  const saved = await downloaded(page, 'Save for Jupyter');
  await button(page, 'Notebooks').click();
  await give(page, 'Open a file', file('again.ipynb', saved.toString().replace('n = 4', 'n = 7')));
  await expect(page.getByRole('slider', { name: 'n' })).toHaveValue('7');
  await expect(page.locator('.notebook-result')).toHaveText('14');

  await startBlank(page);
  await make(page, 'Notebook');
  await give(page, 'The cells of a notebook’s file', file('doubling.ipynb', saved));
  await button(maker(page).getByRole('group', { name: 'Cell 2' }), 'Edit').click();
  await button(page, 'Have students write this').click();
  await page.getByRole('textbox', { name: /^Code to run/ }).fill('double(21)');
  const value = page.getByRole('textbox', { name: /^The value/ });
  await value.fill('41');
  await expect(maker(page)).toContainText('It gives 42, and should give 41.');
  await value.fill('42');
  await add(page);
  expect((await downloadedFile(page)).exercises[0]).toMatchObject({
    languages: ['javascript'],
    cells: [
      { slider: 'n', value: 4 },
      { starter: '', checks: [{ value: 'double(21)', expect: 42 }] },
    ],
  });
});
