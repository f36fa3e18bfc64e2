import { lectureFragment } from '../../src/storage/lecture-link.ts';
import { expectSlide, figureOn, slideOn } from './decks.ts';
import { button, clickCells, drawnCells, expect, open, test } from './figures.ts';
import { LESSON_PATHS } from './pages.ts';

const linkTo = (...slides) => `lecture/#${lectureFragment({ title: 'Week 11', slides })}`;
const THEIRS = `teach/${linkTo('still-lifes/conditions', 'still-lifes/names')}`;
const orderOn = (page) => page.getByRole('list', { name: 'Running order' }).getByRole('listitem');
const listed = (page) => page.getByRole('list', { name: 'Your lectures' }).getByRole('listitem');

test('a lecturer picks and orders slides from two lessons, and the link shows them live', async ({ page }) => {
  await open(page, 'teach/');
  await page.getByRole('link', { name: 'Give a lecture' }).click();
  await page.getByText('2. The rules').click();
  await page.getByRole('checkbox', { name: 'Four rows decide every cell' }).check();
  await page.getByText('3. Still lifes').click();
  await page.getByRole('checkbox', { name: 'Nothing may die' }).check();
  await page.getByRole('checkbox', { name: 'The small ones have names' }).check();
  const order = orderOn(page);
  await button(order.nth(1), 'Move up').click();
  await order.nth(2).dragTo(order.nth(1));
  await page.getByLabel('Title of the lecture').fill('<b>Week 11</b>');
  await page.reload();

  await page.goto(await page.getByLabel('Link to 3 slides').inputValue());
  await expect(slideOn(page).getByRole('heading')).toHaveText('<b>Week 11</b>');
  await page.keyboard.press('PageDown');
  await expectSlide(page, 'still-lifes/conditions');
  await expect(page).toHaveTitle('<b>Week 11</b>');
  await button(page, 'Step').click();
  await expect(figureOn(page).locator('.simulator')).toHaveAttribute('data-generation', '1');
  await page.keyboard.press('PageDown');
  await expectSlide(page, 'still-lifes/names');
  await page.keyboard.press('PageDown');
  await page.reload();
  await expectSlide(page, 'rules/table');

  await page.getByRole('link', { name: 'Pick slides' }).click();
  await button(order.first(), 'Remove').click();
  await expect(order).toHaveCount(2);
  await expect(listed(page)).toHaveText([/Week 11/]);
});

test('someone’s link, once changed, is a lecture of its own beside yours', async ({ page }) => {
  await page.goto('teach/lecture/');
  await page.getByLabel('Title of the lecture').fill('Mine');
  await page.getByText('2. The rules').click();
  await page.getByRole('checkbox', { name: 'Four rows decide every cell' }).check();
  await page.goto(THEIRS);
  await button(orderOn(page).first(), 'Move down').click();
  await page.reload();
  await expect(orderOn(page)).toHaveText([/The small ones have names/, /Nothing may die/]);
  await expect(listed(page)).toHaveText([/Week 11/, /Mine/]);
  await page.getByRole('link', { name: 'Mine' }).click();
  await expect(orderOn(page)).toHaveText([/Four rows decide every cell/]);
  await button(page, 'New lecture').click();
  await page.getByLabel('Title of the lecture').fill('Third');
  await expect(listed(page)).toHaveText([/Third/, /Week 11/, /Mine/]);
});

test('Start again, and deleting a lecture, can be taken back after a reload', async ({ page }) => {
  await page.goto(THEIRS);
  await button(page, 'Start again').click();
  await expect(orderOn(page)).toHaveCount(0);
  await page.reload();
  await button(page, 'Bring the list back').click();
  await expect(orderOn(page)).toHaveCount(2);
  await button(page, 'Delete Week 11').click();
  await page.reload();
  await button(page, 'Bring it back').click();
  await expect(orderOn(page)).toHaveCount(2);
  await page.goto('teach/lecture/#saved=unknown');
  await expect(page.getByRole('alert')).toContainText('not saved in this browser');
});

test('two tabs on one lecture keep each other’s changes', async ({ page, context }) => {
  await page.goto(THEIRS);
  await button(orderOn(page).first(), 'Move down').click();
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByLabel('Title of the lecture').fill('Week 12');
  await button(orderOn(page).first(), 'Remove').click();
  for (const tab of [page, other]) {
    await expect(tab.getByLabel('Title of the lecture')).toHaveValue('Week 12');
    await expect(orderOn(tab)).toHaveText([/Nothing may die/]);
  }
});

test('a link outlives a slide or a lesson that has gone, and says so', async ({ page }) => {
  await page.goto(linkTo('rules/no-such-slide', 'no-such-lesson/title', 'rules/table'));
  await expect(page.getByRole('alert')).toContainText(
    /Left out 2 slides.*rules\/no-such-slide and no-such-lesson\/title/,
  );
  await page.keyboard.press('PageDown');
  await expectSlide(page, 'rules/table');
});

test('a link that was cut short is refused with the cause', async ({ page }) => {
  await page.goto(linkTo('rules/table').slice(0, -5));
  await expect(page.getByRole('alert')).toContainText('cut short');
});

test('a lecture loads a demo only when its slide comes, and demos from two lessons keep apart', async ({ page }) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.goto(linkTo('oscillators/phases', 'oscillators/parts', 'philosophy/title', 'methuselahs/pentominoes'));
  await expectSlide(page, 'title');
  expect(requested.join()).not.toMatch(/cells-or-objects|lessons\/conway/);
  for (const key of ['oscillators/phases', 'oscillators/parts', 'philosophy/title', 'methuselahs/pentominoes']) {
    await page.keyboard.press('PageDown');
    await expectSlide(page, key);
  }
  expect(requested.join()).toMatch(/cells-or-objects/);
  await expect(slideOn(page).locator('input[type="radio"]:checked')).toHaveCount(4);
});

test('the ready lecture has a plan that leads to its slides and its homework', async ({ page }) => {
  await open(page, 'teach/lecture/');
  await page
    .getByRole('region', { name: 'The Game of Life in one lecture' })
    .getByRole('link', { name: 'Lesson plan' })
    .click();
  await expect(page.getByRole('row').last()).toContainText('43 to 50');
  await page.getByRole('link', { name: 'Four rows decide every cell' }).click();
  await expectSlide(page, 'rules/table');
  const [speaker] = await Promise.all([page.waitForEvent('popup'), page.keyboard.press('s')]);
  await expect(speaker.getByRole('region', { name: 'Notes' })).toContainText('Minutes 13 to 21: The rules table');
  await page.goBack();
  await page.getByRole('link', { name: 'Counting neighbours' }).click();
  await expect(page.getByRole('heading', { name: 'Counting neighbours' })).toBeVisible();
});

test('the snippet puts a working demo in a frame that it fits', async ({ page }) => {
  await open(page, 'teach/embed/');
  await page.getByRole('combobox', { name: 'Figure' }).selectOption('conway/row');
  const snippet = await page.getByLabel('Paste this').inputValue();
  await page.goto('credits/');
  await page.evaluate((html) => (document.body.innerHTML = html), snippet);
  const frame = page.frameLocator('iframe');
  await button(frame.locator('body'), 'Step').click();
  // A row of six becomes three rows of four.
  await expect(frame.locator('.simulator')).toHaveAttribute('data-population', '12');
  expect(await frame.locator('html').evaluate((html) => html.scrollHeight - innerHeight)).toBe(0);
  await expect(frame.getByRole('link', { name: 'Open the lesson' })).toHaveAttribute('href', /lessons\/conway\/#row$/);
});

test('an embedded figure can be drawn on', async ({ page }) => {
  await open(page, 'embed/conway/row/');
  await clickCells(page.locator('.board'), [{ x: 14, y: 14 }]);
  await expect.poll(() => drawnCells(page.locator('.board'))).toContainEqual({ x: 14, y: 14 });
});

async function print(page, path) {
  await open(page, path);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
}

test('on paper a filmstrip takes the place of an animation, and answers are shown', async ({ page }) => {
  await print(page, 'lessons/conway/');
  const frames = page.locator('#row .print-film li');
  await expect(frames).toHaveText([0, 3, 6, 9, 12].map((generation) => `Generation ${generation}`));
  expect(await drawnCells(frames.first())).toHaveLength(6);
  expect(await drawnCells(frames.last())).toHaveLength(0);
  await expect(page.locator('#row .board')).toBeHidden();
  expect(
    await page
      .locator('.ask .answer')
      .first()
      .evaluate((answer) => answer.checkVisibility()),
  ).toBe(true);
  await expect(page.locator('#worksheet')).toContainText('20 July 1969 falls on a Sunday.');
  await page.emulateMedia({ media: 'screen' });
  await expect(frames.first()).toBeHidden();
});

test('on paper an exercise has its board, requirements, options and parts, though it was never opened', async ({
  page,
}) => {
  await print(page, 'lessons/oscillators/');
  const beacon = page.locator('#exercise-why-the-beacon-blinks');
  await expect(beacon.locator('.picture')).toBeVisible();
  expect(await drawnCells(beacon)).toHaveLength(8);
  await expect(beacon.getByText('you mark every cell that dies')).toBeVisible();
  await expect(beacon.getByText('Each empty place has 2 live neighbours')).toBeVisible();
  await page.emulateMedia({ media: 'screen' });
  await expect(beacon.locator('.picture')).toBeHidden();
});

test.describe('on A4', () => {
  // The page within its margins.
  const viewport = { width: 658, height: 1001 };
  test.use({ viewport });
  for (const path of LESSON_PATHS) {
    test(`${path} prints with no controls and nothing left to fill in, and each figure whole on a page`, async ({
      page,
    }) => {
      await print(page, path);
      await expect(page.getByRole('button', { name: /^(Play|Step|Reset|More|Check|Run)$/ })).toHaveCount(0);
      await expect(page.getByRole('slider')).toHaveCount(0);
      await expect(page.locator('.figure :is(td, th, b)').filter({ hasText: /^\?$/, visible: true })).toHaveCount(0);
      const cut = await page
        .locator('.figure')
        .evaluateAll(
          (figures, height) =>
            figures
              .filter((each) => each.clientHeight > height || getComputedStyle(each).breakInside !== 'avoid')
              .map(({ id }) => id),
          viewport.height,
        );
      expect(cut).toEqual([]);
    });
  }
});

test('on paper a code cell has its output, until its code is changed, and a caption gives no orders', async ({
  page,
}) => {
  await print(page, 'lessons/searching/');
  const [hunt, parent] = ['#hunt', '#parent'].map((id) => page.locator(id));
  await expect(hunt.locator('.code-outputs:visible').last()).toContainText('Seed 69 lasts 2541');
  await expect(hunt.locator('figcaption')).toHaveText(/is a new record\.$/, { useInnerText: true });
  const frames = parent.locator('.print-film li:visible');
  await expect(frames).toHaveText(['Generation 0', 'Generation 1']);
  // The question mark.
  expect(await drawnCells(frames.last())).toHaveLength(5);

  await page.emulateMedia({ media: 'screen' });
  await expect(frames).toHaveCount(0);
  await page.locator('#search').getByRole('radio', { name: 'Python' }).check();
  await hunt.locator('.code-text').click();
  await hunt.getByRole('textbox').fill('1');
  await page.emulateMedia({ media: 'print' });
  await expect(parent.locator('.printed-result:visible')).toHaveAttribute('data-language', 'python');
  await expect(hunt.locator('.code-outputs:visible')).toHaveCount(0);
});
