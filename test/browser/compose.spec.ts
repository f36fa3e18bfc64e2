import type { Locator, Page } from '@playwright/test';
import { stringify } from 'yaml';
import { readAssignments, readBank } from '../../src/course/read-bank.ts';
import { fromFragment } from '../../src/storage/share-link.ts';
import { violationsIn } from './accessibility.ts';
import {
  add,
  downloaded,
  field,
  link,
  make,
  maker,
  menu,
  paste,
  rows,
  section,
  stamp,
  startBlank,
} from './composing.ts';
import { button, clickCells, drawnCells, expect, open, test } from './figures.ts';
import { blockStorage, storedRecords } from './storage.ts';

const bank = readBank('content');
const titleOf = (id: string) => bank.find((exercise) => exercise.id === id)?.title ?? id;
const cells = (...pairs: number[][]) => pairs.map(([x, y]) => ({ x, y }));
const SEVEN = { id: 'seven', kind: 'build', prompt: 'Seven cells.', require: { kind: 'still-life', population: 7 } };

const titles = (page: Page) => page.getByRole('list', { name: 'Your assignments' }).getByRole('heading');
const drawing = (page: Page) => page.getByRole('application', { name: /^The exercise’s board/ });

function chooseFile(page: Page, text: string) {
  return field(page, 'Open an assignment file').setInputFiles({
    name: 'mine.yaml',
    mimeType: 'text/plain',
    buffer: Buffer.from(text),
  });
}

async function startWith(page: Page, exercises: object[]) {
  await open(page, 'teach/');
  await chooseFile(page, stringify({ version: 1, id: 'week-1', title: 'Week 1', exercises }));
}

async function openDraft(page: Page, title: string) {
  await button(page, 'Start or open another').click();
  await button(page, `Open ${title}`).click();
  await expect(field(page, 'Title')).toHaveValue(title);
}

/** Puts the workbench away, for a board whose cells can be read. */
async function putToolsAway(within: Page | Locator) {
  await expect(button(within, 'Open')).toBeVisible();
  await button(within, 'Tools').click();
}

/** With the board clear of the bar at the foot of the form. */
async function tap(board: Locator, ...pairs: number[][]) {
  await board.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await clickCells(board, cells(...pairs));
}

test.describe('in Tokyo', () => {
  test.use({ timezoneId: 'Asia/Tokyo' });

  test('the id is made from the title and then stays, and the draft outlasts a reload', async ({ page }) => {
    await startBlank(page);
    await field(page, 'Due date (optional)').fill('2099-01-15');
    await field(page, 'Title').fill('Week 4');
    await field(page, 'Time').fill('17:00');
    await page.reload();
    await expect(field(page, 'Title')).toHaveValue('Week 4');
    await expect(field(page, 'Assignment id')).toHaveValue('week-3-oscillators');
    await expect(
      page.getByText(/15 January 2099 at 17:00 \(Asia\/Tokyo\)\. A due date never locks the page/),
    ).toBeVisible();
    await expect(page.getByText('Add at least one exercise.')).toBeVisible();
    await expect(link(page)).toHaveCount(0);
  });
});

test('exercises from the bank are filtered, tried, added, ordered, weighted and removed', async ({ page }) => {
  const [predict, build] = ['predict-next-generation', 'seven-cell-still-life'];
  await startBlank(page);
  await button(page, 'Pick from the bank').click();
  await menu(page, 'Kind').selectOption('predict');
  await expect(button(page, `Add ${titleOf(build)}`)).toHaveCount(0);
  await button(page, `Look at ${titleOf(predict)}`).click();
  await expect(button(page, 'Check')).toBeVisible();
  await button(page, `Add ${titleOf(predict)}`).click();
  await menu(page, 'Kind').selectOption('');
  await menu(page, 'Lesson').selectOption('still-lifes');
  await button(page, `Add ${titleOf(build)}`).click();
  await button(page, 'Done').click();

  const [first, second] = [rows(page).first(), rows(page).last()];
  await expect(first).toContainText('Varies by student');
  await expect(first).not.toContainText('Public solution');
  await expect(field(first, 'Withheld')).toBeChecked();
  await expect(second).toContainText('Public solution');
  await expect(field(second, 'Instant')).toBeChecked();

  await field(second, 'Points').fill('2.5');
  await field(second, 'Withheld').check();
  await button(second, 'Move up').click();
  await expect(page.getByText('2 exercises, 3.5 points in all.')).toBeVisible();
  await button(first, 'Remove').click();
  await expect(rows(page)).toHaveCount(1);
  await button(page, 'Undo').click();
  expect((await downloaded(page)).exercises).toEqual([
    { use: build, points: 2.5, feedback: 'withheld' },
    { use: predict, points: 1 },
  ]);
});

test('any number of assignments are kept by name, and a discarded one comes back after a reload', async ({ page }) => {
  await startBlank(page, 'First');
  for (const title of ['Second', 'Third']) {
    await button(page, 'Start or open another').click();
    await button(page, 'Start a blank assignment').click();
    await field(page, 'Title').fill(title);
  }
  await openDraft(page, 'First');
  await button(page, 'Discard it').click();
  await page.reload();
  await expect(titles(page)).toHaveText(['Third', 'Second']);
  await button(page, 'Bring it back').click();
  await expect(field(page, 'Title')).toHaveValue('First');
});

test('an open edit stays with its own assignment, and two tabs each keep to theirs', async ({ page, context }) => {
  await startWith(page, [SEVEN]);
  await button(page, 'Edit').click();
  await field(page, 'Title of the exercise').fill('Half done');

  const other = await context.newPage();
  await open(other, 'teach/');
  await button(other, 'Start or open another').click();
  await button(other, 'Start a blank assignment').click();
  await field(other, 'Title').fill('Week 2');
  await expect(other.getByText('No exercises yet.')).toBeVisible();

  await page.reload();
  await button(page, 'Save the changes').click();
  await expect(rows(page)).toContainText('Half done');
  await expect(field(page, 'Title')).toHaveValue('Week 1');
  await expect(other.getByText('No exercises yet.')).toBeVisible();
});

test('a ready assignment started twice, and one used again, each get an id of their own', async ({ page }) => {
  const [ready] = readAssignments('content', bank);
  await open(page, 'teach/');
  await button(page, `Use this: ${ready.title}`).click();
  await expect(rows(page)).toHaveCount(ready.items.length);
  const first = await downloaded(page);
  await button(page, 'Discard it').click();
  await button(page, `Use this: ${ready.title}`).click();
  const second = await downloaded(page);
  await button(page, 'Use again').click();
  await expect(field(page, 'Assignment id')).not.toHaveValue(second.id);
  const third = await downloaded(page);
  expect(first.id).toBe(ready.id);
  expect(new Set([first.id, second.id, third.id]).size).toBe(3);
  expect(third.exercises).toEqual(first.exercises);
});

test('a shared assignment with a new title has no link until it is said to be the same, or a new one', async ({
  page,
}) => {
  await startWith(page, [SEVEN]);
  await field(page, 'Title').fill('Week one');
  await expect(link(page)).toHaveCount(0);
  await button(page, 'No, only the title changes').click();
  expect(await downloaded(page)).toMatchObject({ id: 'week-1', title: 'Week one' });

  await field(page, 'Title').fill('Week 2');
  await field(page, 'Points').fill('5');
  await page.reload();
  await button(page, 'Yes, make it a new one').click();
  expect(await downloaded(page)).toMatchObject({ id: 'week-2', title: 'Week 2', exercises: [{ points: 5 }] });
  await openDraft(page, 'Week one');
  expect(await downloaded(page)).toEqual({ version: 1, id: 'week-1', title: 'Week one', exercises: [SEVEN] });
});

test('a corrected key asks for a new download, though the link is as it was', async ({ page }) => {
  await startWith(page, [
    { id: 'pick', kind: 'choice', prompt: 'Which?', options: ['a', 'b'], solution: { choice: 1 } },
  ]);
  const [before, prompt] = [await link(page).inputValue(), page.getByText('The file that you have is out of date.')];
  await expect(prompt).toHaveCount(0);
  await button(page, 'Edit').click();
  await field(page, 'Option 1 is right').check();
  await button(page, 'Save the changes').click();
  await expect(prompt).toBeVisible();
  await expect(link(page)).toHaveValue(before);
  expect((await downloaded(page, 'Download the new file')).exercises).toMatchObject([{ solution: { choice: 0 } }]);
  await expect(prompt).toHaveCount(0);
});

test('points are read with a decimal comma, and 1,000 is refused', async ({ page }) => {
  await startWith(page, [SEVEN]);
  const points = field(page, 'Points');
  await points.clear();
  await points.pressSequentially('1,000');
  await expect(rows(page)).toContainText('Write 1000 or 1, whichever you mean.');
  await points.clear();
  await points.pressSequentially('1,5');
  await points.press('ArrowUp');
  expect((await downloaded(page)).exercises).toMatchObject([{ points: 2.5 }]);
});

test('12,000 characters of instructions, or of a question, reach the file whole', async ({ page }) => {
  const text = 'Longer text.'.repeat(1000);
  await startBlank(page);
  await page.getByLabel('Instructions for students').focus();
  await page.keyboard.insertText(text);
  await make(page, 'Write');
  await page.getByRole('textbox', { name: 'Question' }).focus();
  await page.keyboard.insertText(text);
  await add(page);
  expect(await downloaded(page)).toMatchObject({ instructions: text, exercises: [{ prompt: text }] });
});

test('a bad file is refused with its cause, and the draft stays', async ({ page }) => {
  await startBlank(page, 'My draft');
  await button(page, 'Start or open another').click();
  await chooseFile(page, 'version: 1\nid: a\ntitle: A\nexercises:\n  - use: predict-next-generaton\n');
  await expect(page.getByRole('alert')).toContainText('Did you mean "predict-next-generation"?');
  await expect(field(page, 'Title')).toHaveValue('My draft');
});

test('an exercise with variants is kept intact, and its keys stay out of the link', async ({ page }) => {
  const varied = {
    ...SEVEN,
    explanation: 'A loaf.',
    nearMiss: { rle: '2o$2o!' },
    variants: [{ solution: { rle: 'b2o$o2bo$bobo$2bo!' } }, { prompt: 'Seven again.' }],
  };
  await startWith(page, [varied]);
  await button(page, 'Edit').click();
  await field(page.getByRole('radiogroup', { name: 'Variant' }), '2').check();
  await expect(page.getByRole('textbox', { name: 'Question' })).toHaveValue('Seven again.');
  await button(page, 'Save the changes').click();
  await field(page, 'Points').fill('4');
  expect((await downloaded(page)).exercises).toEqual([{ ...varied, points: 4 }]);
  const students = [{ ...SEVEN, points: 4, variants: [{}, { prompt: 'Seven again.' }] }];
  expect(fromFragment(new URL(await link(page).inputValue()).hash)).toHaveProperty('exercises', students);
});

test('there is no link while an exercise fails its check, and there is once it is mended', async ({ page }) => {
  await startWith(page, [{ ...SEVEN, solution: { rle: '2o$2o!' } }]);
  await expect(rows(page).getByRole('alert')).toContainText('The solution does not pass');
  await expect(link(page)).toHaveCount(0);
  await button(page, 'Edit').click();
  await button(page, 'Remove my solution').click();
  await expect(page.getByText('An exercise is still open in step 2.')).toBeVisible();
  await button(page, 'Save the changes').click();
  await expect(rows(page)).toContainText('nothing proves that this can be done');
  await expect(link(page)).toBeVisible();
});

test('a pulsar is stamped, broken, given a region and solved, across a reload', async ({ page }) => {
  await startBlank(page);
  await make(page, 'Complete');
  await stamp(page, 'Pulsar');
  await menu(page, 'It is this very object').selectOption('pulsar');
  await button(page, 'Add to the assignment').click();
  await expect(maker(page)).toContainText('A student who does nothing would earn marks');

  await button(page, 'Next piece').click();
  await button(page, 'Allow changes only here').click();
  await putToolsAway(page);
  await tap(drawing(page), [4, 2]);
  await page.reload();
  await expect(maker(page)).toContainText('1 cheap answer passes. There is no solution, so nothing proves');
  await putToolsAway(page);
  expect(await drawnCells(drawing(page))).toHaveLength(47);

  await button(page, 'Solve it myself').click();
  await putToolsAway(section(page, 'Your solution'));
  await tap(page.getByRole('application', { name: /^Your answer/ }), [4, 2]);
  await expect(maker(page)).toContainText('Your solution passes.');
  await field(page, 'Turn or mirror it for each student').check();
  await add(page);
  await expect(rows(page)).toContainText('Varies by student');
  expect((await downloaded(page)).exercises).toMatchObject([
    {
      turn: true,
      region: { size: '13x13', at: '2,2' },
      changes: 1,
      require: { name: 'pulsar' },
      solution: { x: 2, y: 2 },
    },
  ]);
});

test('every other kind is made with the forms, and the link holds none of the keys', async ({ page }) => {
  await startBlank(page);
  await make(page, 'Predict');
  await putToolsAway(page);
  await tap(drawing(page), [4, 5], [5, 5], [6, 5]);
  await add(page);

  await make(page, 'Classify');
  await paste(page, '3z!');
  await expect(maker(page)).toContainText('holds "z"');
  await paste(page, '!Name: Glider\n.O.\n..O\nOOO');
  await expect(page.getByText('holds "z"')).toBeHidden();
  await field(page, 'Period').check();
  await add(page);

  await make(page, 'Build');
  await field(page, 'Oscillator').check();
  await field(page, 'Exact period').fill('2.5');
  await button(page, 'Add to the assignment').click();
  await expect(maker(page)).toContainText('“Exact period” cannot take that number.');
  await field(page, 'Exact period').fill('2');
  await page.getByText('Speed, lifespan').click();
  await menu(page, 'An answer that will not do').selectOption('blinker');
  await button(page, 'Rule it out').click();
  await button(page, 'Solve it myself').click();
  await stamp(page, 'Toad');
  await page.getByLabel('Explanation').fill('The toad will do.');
  await add(page);

  await make(page, 'Collide');
  await page.getByText('Speed, lifespan').click();
  await field(page, 'Say exactly what it leaves behind').check();
  await menu(page, 'An object that it leaves').selectOption('block');
  await button(page, 'Add it').click();
  await add(page);

  await make(page, 'Reverse');
  await putToolsAway(page);
  await tap(drawing(page), [4, 4], [5, 4], [6, 4], [7, 4]);
  await button(page, 'Step').click();
  await add(page);

  await make(page, 'Find the rule');
  await putToolsAway(page);
  await tap(drawing(page), [4, 5], [5, 5], [6, 5]);
  await field(page.getByRole('group', { name: /^A live cell survives/ }), '1').check();
  await add(page);

  await make(page, 'Choose');
  await page.getByRole('textbox', { name: 'Question' }).fill('Which moves?');
  await field(page, 'Option 1').fill('A block');
  await field(page, 'Option 2').fill('A glider');
  await field(page, 'Option 2 is right').check();
  await add(page);
  await expect(field(rows(page).last(), 'Instant')).toHaveCount(0);

  await make(page, 'Write');
  await page.getByRole('textbox', { name: 'Question' }).fill('Why <b>that</b>?');
  await add(page);
  await expect(rows(page).last()).toContainText('Why <b>that</b>?');

  expect((await downloaded(page)).exercises).toMatchObject([
    { kind: 'predict', board: { rle: '3o!', at: '4,5' } },
    { kind: 'classify', board: { rle: 'bo$2bo$3o!' }, ask: ['kind', 'period'] },
    { require: { kind: 'oscillator', period: 2, not: ['blinker'] }, solution: {}, explanation: 'The toad will do.' },
    { kind: 'collide', gliders: 2, require: { leaves: { block: 1 } } },
    { kind: 'reverse', board: { rle: '2o$2o$2o!' }, solution: { rle: '4o!' } },
    { kind: 'rule', evidence: [{ after: { rle: 'bo$3o$bo!' } }], solution: { rule: 'B36/S123' } },
    { kind: 'choice', solution: { choice: 1 } },
    { kind: 'text' },
  ]);
  const inLink = fromFragment(new URL(await link(page).inputValue()).hash);
  expect(inLink).toHaveProperty('exercises.length', 8);
  expect(JSON.stringify(inLink)).not.toMatch(/solution|explanation|toad|B36|4o!|"choice":/);
  expect(await downloaded(page, 'Download the students’ copy')).toEqual(inLink);
});

test('the preview shows what that student gets from the link, and saves nothing', async ({ page }) => {
  await startWith(page, [{ use: 'predict-next-generation', id: 'first' }]);
  const address = await link(page).inputValue();
  const board = page.getByRole('application', { name: /^Your answer/ });
  const stored = () => storedRecords(page, 'body/').then((bodies) => JSON.stringify(bodies));
  await expect.poll(stored).toContain('week-1');
  const before = await stored();

  await field(page, 'Student id').fill('s1002');
  const other = await drawnCells(board);
  await field(page, 'Student id').fill(' S1001 ');
  const previewed = await drawnCells(board);
  expect(previewed).not.toEqual(other);
  await tap(board, [0, 0]);
  expect(await drawnCells(board, 'guess')).toHaveLength(1);
  await expect(button(page, 'Check')).toHaveCount(0);
  expect(await stored()).toBe(before);

  await page.goto(address);
  await page.getByLabel('Your name').fill('Student One');
  await page.getByLabel('Your student id').fill('s1001');
  await button(page, 'Start').click();
  expect(await drawnCells(board)).toEqual(previewed);
});

test('a local link is flagged until the published address is given, and a copied one that is out of date is too', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await startWith(page, [SEVEN]);
  const warning = page.getByText('Students elsewhere cannot open this link.');
  await expect(warning).toBeVisible();
  await expect(page.getByText('too long to paste')).toHaveCount(0);
  await field(page, 'Address of the published site').fill('my site');
  await expect(page.getByText('That is not a web address')).toBeVisible();
  await field(page, 'Address of the published site').fill('example.edu/life');
  await expect(warning).toHaveCount(0);

  await button(page, 'Copy the link').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^https:\/\/example\.edu\/life\/assignment\/#v1\./,
  );
  await field(page, 'Points').fill('3');
  await expect(page.getByText('has changed since you last shared it')).toBeVisible();
});

test('a link that is too long to paste is flagged', async ({ page }) => {
  const prompt = Array.from({ length: 600 }, (_, index) => ((index + 1) ** 5 % 1_000_003).toString(36)).join(' ');
  await startWith(page, [{ id: 'essay', kind: 'text', prompt }]);
  await expect(page.getByText(/too long to paste.*Post the students’ copy instead/)).toBeVisible();
});

test('with storage blocked the page says so, and still gives a link', async ({ page }) => {
  await blockStorage(page);
  await startWith(page, [SEVEN]);
  await expect(page.getByRole('alert')).toContainText('Your work is not being saved.');
  await expect(link(page)).toBeVisible();
});

test('an exercise is drawn and added by keyboard', async ({ page }) => {
  await startBlank(page);
  await button(page, 'Make your own').press('Enter');
  await expect(page.getByRole('heading', { name: 'Make an exercise' })).toBeFocused();
  await putToolsAway(page);
  for (const key of ['Space', 'ArrowRight', 'Space', 'ArrowRight', 'Space']) await drawing(page).press(key);
  await button(page, 'Add to the assignment').press('Enter');
  await expect(page.getByText('1 exercise, 1 point in all.')).toBeFocused();
});

for (const [width, colorScheme] of [
  [1280, 'light'],
  [375, 'dark'],
] as const) {
  test(`at ${width} px no state has an axe violation or scrolls sideways`, async ({ page }) => {
    const audit = async () => {
      // From the foot of the page, where no sticky bar lies over a control.
      await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
      expect(await violationsIn(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    };
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await startWith(page, [SEVEN, { use: 'mend-the-pulsar' }]);
    await field(page, 'Student id').fill('s1001');
    await expect(link(page)).toBeVisible();
    await audit();
    await button(page, 'Start or open another').click();
    await button(page, 'Pick from the bank').click();
    await button(page, `Look at ${titleOf('mend-the-pulsar')}`).click();
    await audit();
    await make(page, 'Complete');
    await stamp(page, 'Pulsar');
    for (const summary of await maker(page).locator('summary').all()) await summary.click();
    await audit();
    for (const kind of ['Find the rule', 'Choose']) {
      await page.getByRole('radio', { name: kind }).check();
      await audit();
    }
  });
}
