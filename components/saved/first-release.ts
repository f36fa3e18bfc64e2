import { delMany, getMany } from 'idb-keyval';
import { takeInFirstRelease } from '../../src/storage/first-release.ts';
import { mergedProgress } from '../../src/storage/merge-progress.ts';
import { readProgress } from '../../src/storage/progress.ts';
import { storageKey } from '../../src/storage/storage-key.ts';
import type { Store } from '../../src/storage/store/store.ts';
import { progress } from './progress.ts';

/** Moves what the first release kept into the store. Nothing is deleted until all of it is stored again. */
export async function moveFirstRelease(store: Store, names: readonly string[], labKeys: string[]): Promise<void> {
  const local = Object.fromEntries(names.map((name) => [name, localStorage.getItem(storageKey(name))]));
  const records = labKeys.length > 0 ? await getMany(labKeys) : [];
  const lab = labKeys.map((key, index) => [key.slice(storageKey('').length), records[index]]);
  const found = Object.entries({ ...local, ...Object.fromEntries(lab) }).filter(([, stored]) => stored);
  if (!(await takeInFirstRelease(store, Object.fromEntries(found)))) return;

  const remove = (name: string): void => {
    // A page of the first release may still be open, and have written again.
    if (localStorage.getItem(storageKey(name)) === local[name]) localStorage.removeItem(storageKey(name));
  };
  for (const name of names) if (name !== 'progress') remove(name);
  if (local.progress && moveProgress(local.progress)) remove('progress');
  if (labKeys.length > 0) await delMany(labKeys);
}

function moveProgress(text: string): boolean {
  try {
    const old = readProgress(JSON.parse(text));
    progress.update((now) => mergedProgress(now, old));
    return !progress.fault;
  } catch {
    // The store has kept it, as damaged.
    return true;
  }
}
