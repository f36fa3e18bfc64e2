import { NO_PROGRESS, PROGRESS_VERSION, type Progress, readProgress } from '../../src/storage/progress.ts';
import { storageKey } from '../../src/storage/storage-key.ts';
import type { StorageFault } from '../../src/storage/store/store.ts';

// Progress is in local storage, and not among the documents, so that a lesson need not load their store.

const KEY = storageKey('course-progress');
const listeners = new Set<() => void>();
/** Changes that storage has not taken. They are made again on whatever another tab stores meanwhile. */
let waiting: ((now: Progress) => Progress)[] = [];

export const progress = {
  value: NO_PROGRESS,
  fault: null as StorageFault | null,
  subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
  update(change: (now: Progress) => Progress): void {
    waiting.push(change);
    sync();
    if (progress.fault) void import('./notice.ts').then(({ warnOf }) => warnOf(progress.fault));
  },
  /** Call this once its stored value has been removed. */
  forget(): void {
    waiting = [];
    sync();
  },
};

function sync(): void {
  let value = NO_PROGRESS;
  let fault: StorageFault | null = 'blocked';
  try {
    // The second is where the first release kept it, until a page with the store has moved it.
    const text = localStorage.getItem(KEY) ?? localStorage.getItem(storageKey('progress'));
    fault = 'newer';
    if (text) value = readProgress(JSON.parse(text));
    fault = null;
  } catch {
    // What cannot be read is never overwritten.
  }
  for (const change of waiting) value = change(value);
  if (!fault && waiting.length > 0) {
    try {
      localStorage.setItem(KEY, JSON.stringify({ version: PROGRESS_VERSION, data: value }));
      waiting = [];
    } catch {
      fault = 'full';
    }
  }
  Object.assign(progress, { value, fault });
  for (const listener of listeners) listener();
}

if (!import.meta.env.SSR) {
  sync();
  addEventListener('storage', sync);
  // A page that comes back from the back button's cache has missed those events.
  addEventListener('pageshow', sync);
}

/** Calls `show` now, and again whenever progress changes, here or in another tab. */
export function watchProgress(show: (now: Progress) => void): void {
  progress.subscribe(() => show(progress.value));
  show(progress.value);
}
