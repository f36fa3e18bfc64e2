import { type Progress, timeSpent } from './progress.ts';

/** All that either has. Of two times for one exercise the longer stands, so merging twice adds nothing. */
export function mergedProgress(here: Progress, other: Progress): Progress {
  const timed = Object.keys({ ...here.spentMs, ...other.spentMs });
  return {
    read: [...new Set([...here.read, ...other.read])],
    solved: [...new Set([...here.solved, ...other.solved])],
    finds: { ...here.finds, ...other.finds, ...here.finds },
    timing: here.timing ?? other.timing,
    spentMs: Object.fromEntries(timed.map((key) => [key, Math.max(timeSpent(here, key), timeSpent(other, key))])),
  };
}
