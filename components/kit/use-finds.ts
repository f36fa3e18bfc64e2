import type { Pattern } from '../../src/life/pattern.ts';
import { progress } from '../saved/progress.ts';
import { useProgress } from '../saved/use-progress.ts';

function keep(name: string, cells: Pattern): void {
  progress.update((now) => ({ ...now, finds: { ...now.finds, [name]: cells } }));
  void import('../saved/lasting.ts').then(({ askToKeep }) => askToKeep());
}

/** The patterns that the reader has found, by name, and a way to keep another. All of a course's demos share them. */
export function useFinds(): [finds: Readonly<Record<string, Pattern>>, keep: typeof keep] {
  return [useProgress().finds, keep];
}
