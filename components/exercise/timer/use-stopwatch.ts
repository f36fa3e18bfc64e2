import { type RefObject, useEffect } from 'react';
import { withTimeSpent } from '../../../src/storage/progress.ts';
import { progress } from '../../saved/progress.ts';

const TICK_MS = 1000;
/** A longer gap between ticks means that the machine was asleep. */
const LONGEST_TICK_MS = 5000;

/** Several exercises may be open. Time goes to the one that was last opened or touched. */
let inHand: string | undefined;

/** Adds to an exercise's saved time while it is open and in hand, and the tab can be seen. */
export function useStopwatch(id: string, running: boolean, inside: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const exercise = inside.current?.closest('details') ?? inside.current?.closest('.exercise');
    const take = (): void => {
      inHand = id;
    };
    take();
    const listening = new AbortController();
    for (const type of ['pointerdown', 'focusin']) exercise?.addEventListener(type, take, { signal: listening.signal });
    return () => listening.abort();
  }, [id, inside]);

  useEffect(() => {
    if (!running) return;
    const card = inside.current?.closest('details');
    let [since, wasSeen] = [performance.now(), !document.hidden];
    const tick = (): void => {
      const now = performance.now();
      const ms = Math.min(now - since, LONGEST_TICK_MS);
      const counts = wasSeen && inHand === id && card?.open !== false;
      [since, wasSeen] = [now, !document.hidden];
      if (counts) progress.update((saved) => withTimeSpent(saved, id, ms));
    };
    const ticking = setInterval(tick, TICK_MS);
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(ticking);
      document.removeEventListener('visibilitychange', tick);
      tick();
    };
  }, [id, running, inside]);
}
