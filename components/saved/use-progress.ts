import { useSyncExternalStore } from 'react';
import { NO_PROGRESS, type Progress } from '../../src/storage/progress.ts';
import { progress } from './progress.ts';

export function useProgress(): Progress {
  return useSyncExternalStore(
    progress.subscribe,
    () => progress.value,
    () => NO_PROGRESS,
  );
}
