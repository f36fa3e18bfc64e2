import { createContext, useContext, useSyncExternalStore } from 'react';
import type { PatternClipboard } from './model/clipboard.ts';
import type { Patterns } from './model/kept-patterns.ts';
import type { Lab } from './model/lab.ts';
import type { LabState } from './model/state.ts';

export interface Workbench {
  readonly lab: Lab;
  readonly clipboard: PatternClipboard;
  readonly patterns: Patterns;
}

export const LabContext = createContext<Workbench | null>(null);

export function useWorkbench(): Workbench {
  const workbench = useContext(LabContext);
  if (!workbench) throw new Error("The lab's parts work only inside <LabPage>.");
  return workbench;
}

/** One part of the state. A component draws again only when that part changes, and not with every frame. */
export function useLabState<Value>(read: (state: LabState) => Value): Value {
  const { lab } = useWorkbench();
  return useSyncExternalStore(lab.subscribe, () => read(lab.state));
}
