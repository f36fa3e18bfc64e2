import { formatBackup } from '../../src/storage/backup.ts';
import { type Entry, isWork } from '../../src/storage/store/entry.ts';
import { download } from '../ui/download.ts';
import { progress } from './progress.ts';
import { store } from './store.ts';

/** Hands the reader one file with all their work, whether or not storage has taken it. */
export async function backUp(includes: (entry: Entry) => boolean = () => true): Promise<void> {
  const entries = (await store.everything()).filter(isWork).filter(includes);
  // Sweden writes a local date as 2027-01-15.
  const name = `gliderbook-backup-${new Date().toLocaleDateString('sv')}.json`;
  download(name, formatBackup({ entries, progress: progress.value }), 'application/json');
}
