import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Documents } from '../../src/storage/store/documents.ts';
import { MAX_REPLACED, MAX_VISITS, versionsOf } from '../../src/storage/store/entry.ts';
import { rescueText, takeRescued } from '../../src/storage/store/rescue.ts';
import { Store } from '../../src/storage/store/store.ts';
import { fakeDatabase, LIST, openTab } from './database.ts';

const adding =
  (item) =>
  (list = []) => [...list, item];

/** Every version of a document as a page that opens now would find it, the present one first. */
async function storedHistory(database, id = 'a') {
  const entry = (await (await openTab(LIST, database)).store.everything()).find((each) => each.id === id);
  return entry ? versionsOf(entry).map(({ body }) => body.data) : [];
}

/** The page closes at once, and another opens. */
async function reload(tab, database) {
  const left = rescueText(tab.store);
  tab.isClosed = true;
  const next = tabOn(database);
  await next.load();
  if (left) expect(takeRescued(next.store, left)).toBe(true);
  return next;
}

function tabOn(database) {
  const open = (mode, work) => (tab.isClosed ? Promise.reject(new Error('Closed.')) : database(mode, work));
  const tab = new Documents(LIST, new Store(open));
  return tab;
}

test('a run of edits leaves one version, and a replacement keeps the one before', async () => {
  const database = fakeDatabase();
  const tab = await openTab(LIST, database);
  for (const item of [1, 2]) tab.update('a', adding(item));
  tab.replace('a', 'Before Clear', () => []);
  tab.update('a', adding(3));
  await tab.store.flush();
  expect(await storedHistory(database)).toEqual([[3], [1, 2]]);
  expect(database.records.size).toBe(3);
});

test('what is deleted can be brought back after a reload, until it is erased', async () => {
  const database = fakeDatabase();
  const tab = await openTab(LIST, database);
  tab.update('a', adding(1));
  tab.remove('a');
  await tab.store.flush();
  const next = await openTab(LIST, database);
  expect(next.all).toEqual([]);
  await next.restore('a');
  expect(next.all).toEqual([{ id: 'a', value: [1] }]);
  next.erase('a');
  await next.store.flush();
  expect(database.records.size).toBe(0);
});

test('bringing back a version keeps the present one, and a later edit does not spoil either', async () => {
  const database = fakeDatabase();
  const tab = await openTab(LIST, database);
  tab.update('a', adding(1));
  tab.replace('a', 'Before Clear', () => [2]);
  await tab.restore('a');
  tab.update('a', adding(3));
  await tab.store.flush();
  expect(await storedHistory(database)).toEqual([[1, 3], [1], [2]]);
});

test('the caps drop the oldest versions, and visits cannot crowd out what was replaced', async () => {
  const database = fakeDatabase();
  for (let count = 0; count < 60; count++) {
    const tab = await openTab(LIST, database);
    if (count < 30) tab.replace('a', 'Before Clear', () => [count]);
    else tab.update('a', () => [count]);
    await tab.store.flush();
  }
  const down = (from, count) => Array.from({ length: count }, (_, index) => [from - index]);
  expect(await storedHistory(database)).toEqual([[59], ...down(58, MAX_VISITS), ...down(28, MAX_REPLACED)]);
  expect(database.records.size).toBe(2 + MAX_VISITS + MAX_REPLACED);
});

test('a tab that has not heard of another’s edit adds to it, or keeps it if it writes a whole value', async () => {
  const database = fakeDatabase();
  const [one, two] = [await openTab(LIST, database), await openTab(LIST, database)];
  one.update('a', adding(1));
  two.update('a', adding(2));
  await Promise.all([one.store.flush(), two.store.flush()]);
  expect(two.get('a')).toEqual([1, 2]);
  one.update('a', () => [3]);
  await one.store.flush();
  expect(await storedHistory(database)).toEqual([[3], [1, 2], [1]]);
});

test.each(['full', 'blocked'])('while storage is %s work goes on in memory, and is stored later', async (fault) => {
  const database = fakeDatabase();
  const tab = await openTab(LIST, database);
  database[fault] = true;
  tab.update('a', adding(1));
  expect(await tab.store.flush()).toBe(false);
  expect([tab.store.fault, tab.get('a')]).toEqual([fault, [1]]);
  expect((await tab.store.everything())[0].present.body.data).toEqual([1]);
  database[fault] = false;
  tab.update('a', adding(2));
  await tab.store.flush();
  expect([tab.store.fault, await storedHistory(database)]).toEqual([null, [[1, 2]]]);
});

test('a document from a newer release is not opened, and is kept if it is written over', async () => {
  const database = fakeDatabase();
  const newer = await openTab({ ...LIST, version: 2 }, database);
  newer.update('a', adding('new'));
  await newer.store.flush();
  const tab = await openTab(LIST, database);
  expect(tab.get('a')).toBeUndefined();
  tab.update('a', adding(1));
  await tab.store.flush();
  expect(await storedHistory(database)).toEqual([[1], ['new']]);
});

test('an entry from a newer release is left alone', async () => {
  const database = fakeDatabase();
  database.records.set('entry/list/a', { version: 2 });
  const tab = await openTab(LIST, database);
  tab.update('a', adding(1));
  await tab.store.flush();
  expect([tab.store.fault, [...database.records.values()]]).toEqual(['newer', [{ version: 2 }]]);
});

test('a page that closes before its write loses nothing, and one that closes during it does nothing twice', async () => {
  const database = fakeDatabase();
  let tab = tabOn(database);
  await tab.load();
  tab.update('a', adding(1));
  tab = await reload(tab, database);
  tab.update('a', adding(2));
  const left = rescueText(tab.store);
  await tab.store.flush();
  const next = await openTab(LIST, database);
  takeRescued(next.store, left);
  expect(next.get('a')).toEqual([1, 2]);
});

const ACTIONS = [
  'edit',
  'edit',
  'edit',
  'replace',
  'delete',
  'restore',
  'reload',
  'write',
  'hear',
  'fill',
  'block',
  'mend',
  'mend',
];
const step = fc.record({ action: fc.constantFrom(...ACTIONS), tab: fc.nat(1), id: fc.constantFrom('a', 'b') });

// Every edit adds a number that is never used again, so a number that is in no version was lost.
test('random edits, replacements, reloads, two tabs and failed writes lose nothing within the caps', async () => {
  const property = fc.asyncProperty(fc.array(step, { maxLength: 40, size: 'max' }), async (steps) => {
    const database = fakeDatabase();
    const tabs = [tabOn(database), tabOn(database)];
    for (const tab of tabs) await tab.load();
    const made = { a: [], b: [] };
    for (const [serial, { action, tab: index, id }] of steps.entries()) {
      const tab = tabs[index];
      if (action === 'edit') tab.update(id, adding(serial));
      if (action === 'replace') tab.replace(id, 'Before Clear', () => [serial]);
      if (action === 'edit' || action === 'replace') {
        made[id].push(serial);
        expect(tab.get(id).at(-1)).toBe(serial);
      }
      if (action === 'delete') tab.remove(id);
      if (action === 'restore') await tab.restore(id).catch(() => expect(database.blocked).toBe(true));
      if (action === 'reload') tabs[index] = await reload(tab, database);
      if (action === 'write') await tab.store.flush();
      if (action === 'hear') await tab.store.refresh();
      if (action === 'fill') database.full = true;
      if (action === 'block') database.blocked = true;
      if (action === 'mend') Object.assign(database, { full: false, blocked: false });
    }
    Object.assign(database, { full: false, blocked: false });
    for (const tab of tabs) expect(await tab.store.flush()).toBe(true);

    let records = 0;
    for (const id of ['a', 'b']) {
      const history = await storedHistory(database, id);
      records += history.length + Math.min(1, history.length);
      for (const list of history) expect(new Set(list).size).toBe(list.length);
      expect([...new Set(history.flat())].sort((x, y) => x - y)).toEqual(made[id]);
    }
    expect(database.records.size).toBe(records);
  });
  await fc.assert(property, { seed: 1970, numRuns: 500 });
});
