import { storageKey } from '../../src/storage/storage-key.ts';
import { showNotice } from './notice.ts';

/** Why the browser may delete what it has stored. */
export type Risk = 'frame' | 'safari' | 'space';

export const RISKS: Record<Risk, string> = {
  frame: 'This page is inside another site, so the browser may delete your work when you leave.',
  safari: 'This browser deletes your work if you stay away for seven days.',
  space: 'This browser may delete your work if the disk runs short, or when a private window closes.',
};

const REMINDED = storageKey('reminded');
const DAY_MS = 24 * 60 * 60 * 1000;

export async function findRisk(): Promise<Risk | null> {
  if (window.top !== window.self) return 'frame';
  // Without HTTPS there is no `storage`.
  if (await navigator.storage?.persisted?.().catch(() => false)) return null;
  // Every browser on an iPhone is Safari underneath.
  return /^(?!.*(Chrome|Android)).*AppleWebKit/.test(navigator.userAgent) ? 'safari' : 'space';
}

let asking: Promise<void> | undefined;

/** Call this when there is work to keep. Where a loss is likely it says so, once a day. */
export function askToKeep(): Promise<void> {
  asking ??= (async () => {
    // Firefox puts the question to the reader, who may never answer, so the others do not wait long.
    const answer = navigator.storage?.persist?.().catch(() => false);
    await Promise.race([answer, new Promise((resolve) => setTimeout(resolve, 1000))]);
    const risk = await findRisk();
    if (risk && risk !== 'space' && !wasRemindedToday())
      showNotice('risk', { lead: 'Keep a backup.', text: RISKS[risk], onDone: noteReminded });
  })();
  return asking;
}

function wasRemindedToday(): boolean {
  try {
    const { version, atMs } = JSON.parse(localStorage.getItem(REMINDED) ?? '{}');
    return version === 1 && Date.now() - atMs < DAY_MS;
  } catch {
    return false;
  }
}

function noteReminded(): void {
  try {
    localStorage.setItem(REMINDED, JSON.stringify({ version: 1, atMs: Date.now() }));
  } catch {
    // The next page then reminds the reader again.
  }
}
