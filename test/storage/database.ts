import { Documents } from '../../src/storage/store/documents.ts';
import { Store } from '../../src/storage/store/store.ts';

/** A stand-in for IndexedDB: one transaction at a time, all or nothing. It can be filled up or blocked. */
export function fakeDatabase() {
  let turn = Promise.resolve();
  const transact = async (mode, work) => {
    if (database.blocked) throw new DOMException('Access is denied.', 'SecurityError');
    const draft = new Map(database.records);
    const result = await work({
      get: async (key) => structuredClone(draft.get(key)),
      startingWith: async (prefix) =>
        [...draft].filter(([key]) => key.startsWith(prefix)).map(([, value]) => structuredClone(value)),
      put: (key, value) => draft.set(key, structuredClone(value)),
      delete: (key) => draft.delete(key),
    });
    if (mode === 'readonly') return result;
    if (database.full) throw new DOMException('There is no room.', 'QuotaExceededError');
    database.records = draft;
    return result;
  };
  const database = Object.assign(
    (mode, work) => {
      const result = turn.then(() => transact(mode, work));
      turn = result.catch(() => {});
      return result;
    },
    { records: new Map(), full: false, blocked: false },
  );
  return database;
}

/** A kind's documents, as a page that has just opened sees them. */
export async function openTab(kind, database = fakeDatabase()) {
  const documents = new Documents(kind, new Store(database));
  await documents.load();
  return documents;
}

/** The simplest kind of document. */
export const LIST = {
  name: 'list',
  version: 1,
  read: (data) => [...data],
  describe: (list) => ({ name: 'A list', summary: list.join() }),
  pathOf: () => '/',
};
