import fnv1a from '@sindresorhus/fnv1a';
import { stringify } from 'devalue';
import { PROGRESS_VERSION, type Progress } from './progress.ts';
import type { Entry } from './store/entry.ts';

export const BACKUP_FORMAT = 'gliderbook-backup';
export const BACKUP_VERSION = 1;

export interface Backup {
  /** With the contents of every version. */
  readonly entries: readonly Entry[];
  readonly progress: Progress;
}

export function checkOf(contents: string): string {
  return fnv1a(contents, { size: 32 }).toString(16);
}

/** `contents` is as devalue writes it, since JSON alone has no typed arrays or big integers. */
export function formatBackup({ entries, progress }: Backup): string {
  const contents = stringify({ entries, progress: { version: PROGRESS_VERSION, data: progress } });
  return `${JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, check: checkOf(contents), contents })}\n`;
}
