import { expect, test } from 'vitest';
import { takeInFirstRelease } from '../../src/storage/first-release.ts';
import { kindNamed } from '../../src/storage/kinds/index.ts';
import { readProgress } from '../../src/storage/progress.ts';
import { Store } from '../../src/storage/store/store.ts';
import { fakeDatabase, openTab } from './database.ts';
import { firstReleaseByName } from './first-release.ts';

const OLD = firstReleaseByName();
const was = (name) => (typeof OLD[name] === 'string' ? JSON.parse(OLD[name]) : OLD[name]).data;

async function migrated(old = OLD, database = fakeDatabase()) {
  const store = new Store(database);
  await store.refresh();
  expect(await takeInFirstRelease(store, old)).toBe(true);
  return (kind) => openTab(kindNamed(kind), database);
}
const open = await migrated();

test('each student’s answers come across whole', async () => {
  const { title, fragment, students } = was('assignment:week-11');
  const answers = await open('answers');
  expect(answers.all).toHaveLength(2);
  for (const student of students) expect(answers.get(`week-11/${student.id}`)).toEqual({ title, fragment, student });
});

test('progress, practice answers and a lesson’s code come across whole', async () => {
  expect(readProgress(JSON.parse(OLD.progress))).toEqual({
    read: ['conway', 'next-generation'],
    solved: ['move-zeroes'],
    finds: {},
    timing: true,
    spentMs: was('progress').spentMs,
  });
  const practice = await open('practice');
  const { answer } = was('progress').practice['move-zeroes'];
  expect(practice.get('move-zeroes')).toEqual({ round: 0, answer, tried: true });
  expect(practice.get('predict-next-generation')).toEqual({
    round: 1,
    answer: { rle: '3o!', x: 1, y: 1 },
    tried: false,
  });
  expect((await open('lesson-cell')).get('next-generation/every-board')).toBe('const mine = 6 * 7; mine');
});

test('both drafts come across whole, the one in hand first and with its open exercise', async () => {
  const { current, replaced, siteAddress } = was('draft');
  expect((await open('draft')).all.map(({ value }) => value)).toMatchObject([
    { ...current, siteAddress, editing: was('exercise-in-the-making') },
    { ...replaced, siteAddress },
  ]);
});

test('marking decisions, the lecture and the notebooks come across whole', async () => {
  const { version: _, ...decisions } = was('marks:week-11');
  expect((await open('marks')).get('week-11')).toMatchObject(decisions);
  expect((await open('lecture')).all).toMatchObject([{ value: was('lecture-draft') }]);
  expect((await open('notebook')).all).toEqual(
    was('notebooks').map(({ key, notebook, original }) => ({ id: key, value: { notebook, original } })),
  );
});

test('the lab’s patterns come across whole and in order, each with its view', async () => {
  const lab = await open('lab-pattern');
  expect(lab.all).toMatchObject(was('lab').map(({ id }) => ({ id, value: was(`lab:work:${id}`) })));
  for (const { id } of was('lab')) expect(lab.entry(id).view).toEqual(was(`lab:outlook:${id}`));
  expect((await open('damaged')).all).toEqual([]);
});

test('migrating twice, as two tabs may, makes nothing twice', async () => {
  const database = fakeDatabase();
  await Promise.all([migrated(OLD, database), migrated(OLD, database)]);
  await migrated(OLD, database);
  // Thirteen documents, each an entry and one version.
  expect(database.records.size).toBe(26);
});

test('what cannot be read is kept as it was found, and holds nothing else back', async () => {
  const open = await migrated({ ...OLD, notebooks: '{"version":1,"da' });
  expect((await open('damaged')).all).toEqual([{ id: 'notebooks', value: '{"version":1,"da' }]);
  expect((await open('answers')).all).toHaveLength(2);
});

test('with storage full it says that the old records must stay', async () => {
  expect(await takeInFirstRelease(new Store(Object.assign(fakeDatabase(), { full: true })), OLD)).toBe(false);
});
