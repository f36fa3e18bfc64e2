import { use, useSyncExternalStore } from 'react';
import type { Documents, Listed } from '../../src/storage/store/documents.ts';
import type { Entry } from '../../src/storage/store/entry.ts';
import { store } from './store.ts';

// These are for components that render only in the browser. Each suspends until its first read, and then follows every
// change, in this tab or another.

/** Names no kind, so it reads the entries and no contents. */
const NO_CONTENTS = '';

/** It loads the whole kind, so a change of `id` does not suspend again. */
export function useDocument<Value>(documents: Documents<Value>, id: string): Value | undefined {
  use(documents.load());
  return useSyncExternalStore(store.subscribe, () => documents.get(id));
}

/** All of a kind, with their contents. */
export function useDocuments<Value>(documents: Documents<Value>): readonly Listed<Value>[] {
  use(documents.load());
  return useSyncExternalStore(store.subscribe, () => documents.all);
}

/** The names and histories of all documents, deleted ones too. */
export function useEntries(): readonly Entry[] {
  use(store.load(NO_CONTENTS));
  return useSyncExternalStore(store.subscribe, () => store.entries);
}
