import { stringify } from 'yaml';
import { seedFor } from '../../src/exercises/seed.ts';
import { taskFor } from '../../src/exercises/variant.ts';
import { weekFile } from '../storage/week.ts';
import { violationsIn } from './accessibility.ts';
import { button, drawnCells, expect, positionOf, test } from './figures.ts';
import { blockStorage, fillStorage } from './storage.ts';
import {
  BLOCK,
  board,
  choose,
  correctId,
  download,
  draw,
  expectStates,
  giveDetails,
  heading,
  LINK,
  linkTo,
  load,
  NEXT,
  start,
  submission,
  switchStudent,
  TITLE,
  WHY,
  warnsOnLeaving,
  write,
} from './student.ts';

test.describe('opening', () => {
  test.use({ timezoneId: 'Asia/Tokyo' });

  test('a link shows the particulars and asks who is there, and a due date that has passed locks nothing', async ({
    page,
  }) => {
    await page.goto(LINK);
    await expect(heading(page, TITLE)).toBeVisible();
    for (const text of [
      'Work on your own.',
      '3 exercises · 4.5 points',
      /15 January 2021 at 17:00 \(America\/New York\).*16 January 2021 at 07:00 \(Asia\/Tokyo\).*has passed/,
      /id that your institution knows.*decides which version/,
    ]) {
      await expect(page.getByText(text)).toBeVisible();
    }
    await giveDetails(page, '  ', 'Student One');
    await expect(page.getByRole('alert')).toHaveText('Give both your name and your student id.');
    await giveDetails(page, ' s1001\u200B', 'Student One');
    expect((await download(page)).student).toEqual({ id: 's1001', name: 'Student One' });
  });

  test('a student gets the variant that marking will use, and is told where feedback is withheld', async ({ page }) => {
    await start(page, { id: 'S1001' });
    await expect(page.getByText('Feedback is withheld')).toBeVisible();
    await expect(button(page, 'Check')).toHaveCount(0);
    expect(await drawnCells(board(page))).toEqual(
      taskFor(NEXT.exercise, seedFor('week-11', 'next', 's1001')).board?.cells,
    );
    await draw(page, 2);
    await button(page, 'Check').click();
    await expect(page.getByText('Correct.')).toBeVisible();
  });

  test('an exercise may come from the bank', async ({ page }) => {
    await start(page, { link: linkTo({ ...weekFile(), exercises: [{ use: 'predict-next-generation' }] }) });
    await draw(page, 1);
    expect(Object.keys((await download(page)).answers)).toEqual(['predict-next-generation']);
  });

  test('a bad link gets a plain message, and a good one then opens in the same page', async ({ page }) => {
    const withExercise = (exercise: object) => linkTo({ ...weekFile(), exercises: [exercise] });
    const overflowing = { id: 'big', kind: 'predict', prompt: 'Step it.', board: { size: '2x2', rle: '9o!' } };
    for (const [link, cause] of [
      [LINK.slice(0, -20), 'incomplete or damaged'],
      [linkTo({ ...weekFile(), title: undefined }), 'title'],
      [linkTo('a'.repeat(2_000_000)), 'holds more than'],
      [withExercise({ use: '<img src=x>' }), 'no exercise "<img src=x>"'],
      [withExercise(overflowing), 'does not fit on the board'],
    ] as const) {
      await page.goto(link);
      await expect(page.getByRole('alert')).toContainText(cause);
      await expect(page.getByLabel('Your name')).toHaveCount(0);
    }
    await page.goto(LINK);
    await expect(heading(page, TITLE)).toBeVisible();
  });

  test('markup in a link or a name stays text', async ({ page }) => {
    const markup = '<img src=x onerror=alert(1)>';
    const exercises = [{ id: 'why', kind: 'text', title: markup, prompt: markup }];
    await start(page, {
      link: linkTo({ ...weekFile(), title: markup, instructions: markup, exercises }),
      name: markup,
    });
    await expect(page.getByText(markup)).toHaveCount(5);
    await expect(page.locator('main img')).toHaveCount(0);
  });

  test('with no link, one can be pasted, and work that was begun is listed', async ({ page }) => {
    await page.goto('assignment/');
    const paste = async (text: string) => {
      await page.getByLabel('Paste the assignment’s link').fill(text);
      await button(page, 'Open the link').click();
    };
    await paste('week 11');
    await expect(page.getByRole('alert')).toContainText('not an assignment’s link');
    await paste(` <https://course.example/${LINK}>. `);
    await giveDetails(page, 's1001', 'Student One');
    await write(page, 'Mine.');
    await page.goto('assignment/');
    await page.getByRole('link', { name: TITLE }).click();
    await giveDetails(page, 's1001', 'Student One');
    await expectStates(page, 'not answered', 'not answered', 'answered');
  });

  test('a YAML file opens as its link would, without the instructor’s keys', async ({ page }) => {
    const label = 'Open an assignment’s YAML file';
    const question = { id: 'why', kind: 'text', prompt: 'Why?' };
    await page.goto('assignment/');
    await choose(page, label, 'week.yaml', 'title: [');
    await expect(page.getByRole('alert')).toContainText('week.yaml: this is not valid YAML');
    await choose(page, label, 'work.json', JSON.stringify(submission({})));
    await expect(page.getByRole('alert')).toContainText('this holds a student’s answers');
    await choose(
      page,
      label,
      'week.yaml',
      stringify({ ...weekFile(), exercises: [{ ...question, explanation: 'Key.' }] }),
    );
    await expect(heading(page, TITLE)).toBeVisible();
    expect(page.url()).toContain(linkTo({ ...weekFile(), exercises: [question] }));
  });

  test('links within the page leave the assignment in the address', async ({ page }) => {
    await start(page);
    await page.getByRole('link', { name: 'Skip to the text' }).press('Enter');
    await expect(page.getByRole('main')).toBeFocused();
    await page.getByRole('link', { name: 'Not downloaded yet' }).click();
    await expect(button(page, 'Download my file')).toBeInViewport();
    expect(page.url()).toContain(LINK);
  });
});

test.describe('saving', () => {
  test('a reload keeps the student in their work, at the same exercise', async ({ page }) => {
    await start(page);
    await write(page, 'Three each.');
    await draw(page, 2);
    await page.reload();
    await expectStates(page, 'not answered', 'answered', 'answered');
    expect(await drawnCells(board(page))).toEqual(BLOCK);
    expect(await warnsOnLeaving(page)).toBe(false);
  });

  test('edits in two tabs both survive, and each tab follows a corrected id', async ({ page, context }) => {
    const second = await context.newPage();
    await start(page);
    await start(second);
    await draw(page, 2);
    await write(second, 'Three each.');
    await correctId(second, 's1002');
    await expect(page.getByText('Working as')).toContainText('s1002');
    for (const tab of [page, second]) expect(Object.keys((await download(tab)).answers)).toEqual(['still', 'why']);
  });

  for (const [state, cause, sabotage] of [
    ['blocked', 'blocking storage', blockStorage],
    ['full', 'storage is full', fillStorage],
  ] as const) {
    test(`with storage ${state} the page says so, works, and warns before work is lost`, async ({ page }) => {
      await sabotage(page);
      await start(page);
      await expect(page.getByRole('alert')).toContainText(cause);
      expect(await warnsOnLeaving(page)).toBe(false);
      await write(page, 'Three each.');
      expect(await warnsOnLeaving(page)).toBe(true);
      expect((await download(page)).answers.why.text).toBe('Three each.');
      expect(await warnsOnLeaving(page)).toBe(false);
      await write(page, 'Three neighbours each.');
      await button(page, 'I am a different student').click();
      const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
      expect(dialog.type()).toBe('beforeunload');
      await dialog.accept();
    });
  }
});

test.describe('one computer', () => {
  test('opening the link again never lands in the last student’s work', async ({ page, context }) => {
    await start(page);
    await write(page, 'Mine.');
    const second = await context.newPage();
    await second.goto(LINK);
    await expect(heading(second, 'Who are you?')).toBeVisible();
    await expect(second.getByText(/Student One|s1001/)).toHaveCount(0);

    await page.evaluate(() => location.assign(location.href));
    await giveDetails(page, 's1001', 'Student One');
    await page.goto('credits/');
    await page.goto(LINK);
    await expect(heading(page, 'Who are you?')).toBeVisible();
  });

  test('two students keep their own work', async ({ page }) => {
    await start(page);
    await write(page, 'First.');
    await switchStudent(page, 's1002', 'Student Two');
    await expectStates(page, 'not answered', 'not answered', 'not answered');
    await write(page, 'Second.');
    await switchStudent(page, ' S1001', 'student one');
    expect(await download(page)).toEqual(submission({ why: { text: 'First.', revision: WHY.revision } }));
    await switchStudent(page, 's1002', 'Student Three');
    await expect(page.getByRole('alertdialog')).toContainText('with another name');
    await button(page, 'It is mine: open it').click();
    expect((await download(page)).answers.why.text).toBe('Second.');
  });

  test('a corrected id keeps every answer and flags the changed task, and the old id gives back what it had', async ({
    page,
  }) => {
    await start(page);
    await draw(page, 2);
    await write(page, 'Three each.');
    await draw(page, 1);
    const before = await download(page);
    await correctId(page, 's1002');
    await expect(page.getByText('Exercise 1 changed with your id.')).toBeVisible();
    await page.reload();
    await expectStates(page, 'look again', 'answered', 'answered');

    const place = await positionOf(board(page), 0, 0);
    await page.mouse.click(place.x, place.y);
    await expectStates(page, 'answered');
    expect(await positionOf(board(page), 0, 0), 'the board stays put').toEqual(place);
    expect((await download(page)).answers.next).not.toEqual(before.answers.next);

    await correctId(page, 's1001');
    await expect(page.getByText('Look again.')).toHaveCount(0);
    expect(await download(page)).toEqual(before);
  });

  test('starting again with an id that was corrected says where the work went', async ({ page }) => {
    await start(page);
    await write(page, 'Mine.');
    await correctId(page, 's1002');
    await switchStudent(page, 's1001', 'Student One');
    await expect(page.getByRole('alertdialog')).toContainText('give the corrected id');
    await button(page, 'Start afresh with this id').click();
    await expectStates(page, 'not answered', 'not answered', 'not answered');
  });

  test('a correction to an id that has work overwrites neither', async ({ page }) => {
    await start(page);
    await write(page, 'First.');
    await switchStudent(page, 's1002', 'Student One');
    await write(page, 'Second.');
    await draw(page, 2);
    const second = await download(page);
    await correctId(page, 's1001');
    await expect(page.getByRole('alertdialog')).toContainText('already has work');
    await button(page, 'Open it, and fill its gaps with these answers').click();
    expect(await download(page)).toEqual(
      submission({ ...second.answers, why: { text: 'First.', revision: WHY.revision } }),
    );
    await switchStudent(page, 's1002', 'Student One');
    expect(await download(page)).toEqual(second);
  });
});

test('the keyboard alone gets from the link to the file', async ({ page }) => {
  await page.goto(LINK);
  await page.getByLabel('Your name').pressSequentially('Student One');
  await page.keyboard.press('Tab');
  await page.keyboard.type('s1001\n');
  await expect(page.getByText('Working as')).toBeFocused();
  for (const name of ['2. Build', '3. Write']) {
    await button(page, 'Next exercise').press('Enter');
    await expect(heading(page, name)).toBeFocused();
  }
  await page.keyboard.press('Tab');
  await page.keyboard.type('Three each.');
  await page.getByRole('link', { name: 'On to handing in' }).press('Enter');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Download my file')).toBeFocused();
  expect((await download(page)).answers.why.text).toBe('Three each.');
});

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(`on a phone, ${colorScheme}`, () => {
    test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, colorScheme });

    test('every state fits the screen and has no accessibility violation', async ({ page }) => {
      const expectSound = async () => {
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
        expect(await violationsIn(page)).toEqual([]);
      };
      await page.goto(linkTo({ ...weekFile(), title: 'W'.repeat(200) }));
      await expect(heading(page, 'Who are you?')).toBeVisible();
      await expectSound();
      await giveDetails(page, '1'.repeat(200), 'Student One');
      await draw(page, 1);
      await download(page);
      await expectSound();
      await correctId(page, 's1001');
      await page.getByText('Hand in as text instead').tap();
      await load(page, submission({ why: { text: 'From home.' } }));
      await expect(page.getByRole('alertdialog')).toBeInViewport();
      await expectSound();
      await button(page, 'Next exercise').tap();
      await expect(heading(page, '2. Build')).toBeInViewport();
      await expect(page.getByRole('navigation', { name: 'Exercises' })).toBeInViewport();
    });
  });
}

test('on paper the exercise in hand has its whole board on one page, and no buttons', async ({ page }) => {
  await start(page);
  await expect(board(page)).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(board(page)).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
  expect((await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});
