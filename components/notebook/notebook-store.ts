import { editedAsSeen } from '../../src/notebook/edits.ts';
import { sameNotebook } from '../../src/notebook/notebook.ts';
import { type KeyedNotebook, type SavedNotebook, upToDate } from '../../src/storage/kinds/notebook.ts';
import type { Documents } from '../../src/storage/store/documents.ts';
import { newId } from '../../src/storage/store/kind.ts';
import type { NotebookStore } from './editor.ts';

/** One open notebook among the documents. A starter or a link is saved only once it is changed. */
export function storeOf(notebooks: Documents<SavedNotebook>, { key, ...opened }: KeyedNotebook): NotebookStore {
  const { original } = opened;
  let onScreen: SavedNotebook = opened;
  const latest = (): SavedNotebook => {
    onScreen = upToDate(notebooks.get(key) ?? onScreen, original);
    return onScreen;
  };
  return {
    read: () => latest().notebook,
    write(edit, why) {
      const seen = latest();
      const change = (stored: SavedNotebook = seen): SavedNotebook => {
        const now = upToDate(stored, original);
        const notebook = editedAsSeen(now.notebook, edit, seen.notebook);
        return notebook === original ? { notebook, original } : { ...now, notebook };
      };
      // The original is always at hand, and needs no place among the earlier versions.
      if (why && !(original && sameNotebook(seen.notebook, original))) notebooks.replace(key, why, change);
      else notebooks.update(key, change);
    },
    newId,
  };
}
