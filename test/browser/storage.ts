import type { Page } from '@playwright/test';

/** Makes every write fail as on a full disk, in each page that opens from now on. */
export function fillStorage(page: Page) {
  return page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('There is no room.', 'QuotaExceededError');
    };
    Storage.prototype.setItem = refuse;
    IDBObjectStore.prototype.put = refuse;
  });
}

export function blockStorage(page: Page) {
  return page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  });
}

export const notice = (page: Page) => page.locator('.storage-notice');

/** The records of the store's database whose keys start so. The header's link home gives the course's path. */
export function storedRecords(page: Page, prefix = ''): Promise<unknown[]> {
  return page.evaluate(async (prefix) => {
    const name = `gliderbook:${(document.querySelector('header .brand') as HTMLAnchorElement).pathname}:documents`;
    if (!(await indexedDB.databases()).some((each) => each.name === name)) return [];
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const table = (await done(indexedDB.open(name))).transaction('records').objectStore('records');
    return done(table.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`)));
  }, prefix);
}
