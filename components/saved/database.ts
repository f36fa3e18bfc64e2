import { createStore, promisifyRequest } from 'idb-keyval';
import { storageKey } from '../../src/storage/storage-key.ts';
import type { Database } from '../../src/storage/store/records.ts';

const open = createStore(storageKey('documents'), 'records');

/** This course's own IndexedDB database. */
export const database: Database = async (mode, work) =>
  open(mode, async (table) => {
    const { transaction } = table;
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const working = work({
      get: (key) => promisifyRequest(table.get(key)),
      startingWith: (prefix) => promisifyRequest(table.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`))),
      put: (key, value) => void table.put(value, key),
      delete: (key) => void table.delete(key),
    }).catch((error: unknown) => {
      // A request that comes after a failed one knows only that it was aborted.
      if (transaction.error) throw transaction.error;
      transaction.abort();
      throw error;
    });
    return (await Promise.all([working, ended]))[0];
  });
