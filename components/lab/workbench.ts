import library from 'virtual:gliderbook/library';
import { LAB_PATTERN } from '../../src/storage/kinds/lab-pattern.ts';
import { documentsOf } from '../saved/store.ts';
import { animationClock } from '../simulator/model/clock.ts';
import { lazyWorker } from '../ui/lazy-worker.ts';
import type { Workbench } from './context.ts';
import { PatternClipboard } from './model/clipboard.ts';
import { openFragment, reopen, wake } from './model/keeping.ts';
import { Lab } from './model/lab.ts';
import { keepSaving } from './model/saving.ts';

const GIGABYTE = 2 ** 30;

export function createWorkbench(): Workbench {
  // A phone ends a page that asks for too much, with no chance of a message.
  const { deviceMemory: gigabytes = 4 } = navigator as { deviceMemory?: number };
  const lab = new Lab({
    engine: lazyWorker(
      'engine',
      () => new Worker(new URL('./workers/engine-worker.ts', import.meta.url), { type: 'module' }),
    ),
    jobs: lazyWorker(
      'pattern reader',
      () => new Worker(new URL('./workers/job-worker.ts', import.meta.url), { type: 'module' }),
    ),
    clock: animationClock,
    maxBytes: Math.min(1, gigabytes / 4) * GIGABYTE,
  });
  const patterns = documentsOf(LAB_PATTERN);
  keepSaving(lab, patterns);
  // The tab's history remembers its work, so that a reload finds it whatever other tabs have done.
  lab.subscribe(() => {
    const { id } = lab.state.work;
    if (id && id !== history.state?.work) history.replaceState({ work: id }, '');
  });
  return { lab, patterns, clipboard: new PatternClipboard(lab) };
}

/** Opens what the address names, or else the kept work. The address is then cleared, so that a reload keeps the work. */
export async function arrive({ lab, patterns }: Workbench): Promise<void> {
  const fragment = location.hash.slice(1);
  const isLink = fragment !== '' && !document.getElementById(fragment);
  const [id, savedId] = [history.state?.work, new URLSearchParams(fragment).get('saved')];
  if (isLink) {
    if (savedId === null) void wake(lab, patterns, { welcome: false, id });
    await (savedId === null ? openFragment(lab, fragment, library) : reopen(lab, patterns, savedId));
    history.replaceState(history.state, '', location.pathname + location.search);
  }
  if (lab.state.work.id) return;
  const { message } = lab.state;
  await wake(lab, patterns, { welcome: true, id });
  if (message) lab.set({ message });
}
