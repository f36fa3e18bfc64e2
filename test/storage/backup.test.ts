import { expect, test } from 'vitest';
import { formatBackup } from '../../src/storage/backup.ts';
import { takeInFirstRelease } from '../../src/storage/first-release.ts';
import { ANSWERS } from '../../src/storage/kinds/answers.ts';
import { LECTURE } from '../../src/storage/kinds/lecture.ts';
import { LESSON_CELL } from '../../src/storage/kinds/lesson-cell.ts';
import { NO_PROGRESS } from '../../src/storage/progress.ts';
import { loadBackup, readBackup } from '../../src/storage/read-backup.ts';
import { Store } from '../../src/storage/store/store.ts';
import { fakeDatabase, openTab } from './database.ts';
import { firstReleaseByName } from './first-release.ts';

const PROGRESS = { ...NO_PROGRESS, read: ['rules'], finds: { block: [{ x: 1, y: 2 }] } };
const textOf = async (store) => formatBackup({ entries: await store.everything(), progress: PROGRESS });
const read = (text) => readBackup(new File([text], 'mine.json'));
const load = async (store, text) => (await loadBackup(store, await read(text))).map(({ outcome }) => outcome);

async function deviceWith(kind, id, value) {
  const documents = await openTab(kind);
  documents.update(id, () => value);
  await documents.store.flush();
  return documents;
}

test('a backup carries every kind of document, with its history, to another device', async () => {
  const database = fakeDatabase();
  await takeInFirstRelease(new Store(database), firstReleaseByName());
  const cells = await openTab(LESSON_CELL, database);
  cells.remove('next-generation/every-board');
  const text = await textOf(cells.store);
  const other = new Store(fakeDatabase());
  expect(await load(other, text)).toEqual(Array(12).fill('added'));
  expect(await other.everything()).toEqual(await cells.store.everything());
  expect((await read(text)).progress).toEqual(PROGRESS);
  expect(await load(other, text)).toEqual(Array(12).fill('known'));
});

test('a lecture that differs is set beside the one here, once', async () => {
  const here = await deviceWith(LECTURE, 'a', { title: 'Monday', slides: ['rules/table'] });
  const text = await textOf((await deviceWith(LECTURE, 'a', { title: 'Monday', slides: [] })).store);
  expect([await load(here.store, text), await load(here.store, text)]).toEqual([['beside'], ['known']]);
  expect(here.get('a')).toEqual({ title: 'Monday', slides: ['rules/table'] });
  expect(here.entries.map(({ present }) => present.name).sort()).toEqual(['Monday', 'Monday (from a backup)']);
});

test('a lesson’s cell that differs stays as it is, and the backup’s can be brought in', async () => {
  const here = await deviceWith(LESSON_CELL, 'a/b', 'mine');
  expect(await load(here.store, await textOf((await deviceWith(LESSON_CELL, 'a/b', 'theirs')).store))).toEqual([
    'earlier',
  ]);
  expect(here.get('a/b')).toBe('mine');
  await here.restore('a/b');
  expect(here.get('a/b')).toBe('theirs');
});

test('answers from a backup fill the gaps, and replace none', async () => {
  const answering = (texts) => ({
    title: 'Week 1',
    fragment: '',
    student: {
      key: 'k',
      id: 's1',
      name: 'Ada',
      attempts: Object.entries(texts).map(([exercise, text]) => ({
        exercise,
        revision: 'r',
        studentId: 's1',
        answer: { text },
      })),
    },
  });
  const here = await deviceWith(ANSWERS, 'w/s1', answering({ one: 'here' }));
  await load(
    here.store,
    await textOf((await deviceWith(ANSWERS, 'w/s1', answering({ one: 'there', two: 'there' }))).store),
  );
  const { attempts } = here.get('w/s1').student;
  expect(attempts.map(({ exercise, answer }) => `${exercise} ${answer.text}`).sort()).toEqual([
    'one here',
    'two there',
  ]);
});

test('a backup brings back what has since been deleted', async () => {
  const here = await deviceWith(LESSON_CELL, 'a/b', 'mine');
  const text = await textOf(here.store);
  here.remove('a/b');
  await load(here.store, text);
  expect(here.get('a/b')).toBe('mine');
});

const SOUND = await textOf((await deviceWith(LESSON_CELL, 'a/b', 'Zoë')).store);

test.each([
  [
    'laid out by an editor, with Windows line ends',
    JSON.stringify(JSON.parse(SOUND), null, 2).replaceAll('\n', '\r\n'),
  ],
  ['with a byte order mark', `\ufeff${SOUND}`],
  ['as UTF-16', Buffer.from(`\ufeff${SOUND}`, 'utf16le')],
])('a backup opens when saved again %s', async (_, content) => {
  expect((await read(content)).entries[0].present.body.data).toBe('Zoë');
});

test.each([
  ['is empty', ''],
  ['not a backup', '{"format": "gliderbook-submission"}'],
  ['cut short', SOUND.slice(0, -20)],
  ['has changed since it was made', SOUND.replace('Zoë', 'Zoe')],
  ['newer Gliderbook', SOUND.replace('"version":1', '"version":2')],
  ['newer Gliderbook', await textOf((await deviceWith({ ...LESSON_CELL, version: 99 }, 'a/b', '')).store)],
  ['newer Gliderbook', await textOf((await deviceWith({ ...LESSON_CELL, name: 'hologram' }, 'a/b', '')).store)],
])('a bad backup is refused with the cause: %s', async (cause, text) => {
  await expect(read(text)).rejects.toThrow(cause);
});

test('a file past the limit is refused unread', async () => {
  await expect(readBackup({ name: 'film.mp4', size: 2e9 })).rejects.toThrow('540 MB at most');
});
