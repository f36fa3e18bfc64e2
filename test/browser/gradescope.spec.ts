import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { button, expect, open, test } from './figures.ts';

async function compose(page: Page) {
  const exercises = [
    { use: 'four-cells-no-block', points: 2 },
    { id: 'why', kind: 'text', prompt: 'Say why.', points: 3 },
  ];
  const buffer = Buffer.from(JSON.stringify({ version: 1, id: 'week-1', title: 'Week 1', exercises }));
  await open(page, 'teach/');
  await page.getByLabel('Open an assignment file').setInputFiles({ name: 'mine.yaml', mimeType: 'text/plain', buffer });
}

test('the composer gives an autograder that marks a submission', async ({ page }, info) => {
  const outputPath = (...path: string[]) => info.outputPath(...path);
  await compose(page);
  await expect(page.getByText(/autograder points to 2\..*“why” \(3 points\)/)).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the autograder').click(),
  ]);
  expect(download.suggestedFilename()).toBe('week-1-autograder.zip');

  for (const folder of ['source', 'submission']) mkdirSync(outputPath(folder));
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(await download.path()))))
    writeFileSync(outputPath('source', name), bytes);
  const [student, answers] = [{ id: 's1' }, { 'four-cells-no-block': { rle: 'bo$obo$bo!' } }];
  const work = { format: 'gliderbook-submission', version: 1, assignment: 'week-1', student, answers };
  writeFileSync(outputPath('submission', 'work.json'), JSON.stringify(work));
  execFileSync('bash', [outputPath('source', 'run_autograder')]);
  expect(JSON.parse(readFileSync(outputPath('results', 'results.json'), 'utf8')).score).toBe(2);
});

test('a sign-in page in place of the grader gives a message, and no zip', async ({ page, context }) => {
  await context.route('**/gradescope-grader.js', (route) =>
    route.fulfill({ contentType: 'text/html', body: 'Sign in' }),
  );
  await compose(page);
  await button(page, 'Download the autograder').click();
  await expect(page.getByRole('alert')).toContainText('The autograder could not be loaded');
});
