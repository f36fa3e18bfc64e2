import { useSyncExternalStore } from 'react';
import type { StudentWork } from '../../src/storage/assignment-work.ts';

/**
 * Who is working in this tab, and on which exercise. It is kept in the history entry, which lasts through a reload but
 * not through opening the link afresh, so the next student at this computer is asked who they are.
 */
export interface Seat {
  readonly studentKey: string;
  /** Absent from an entry that the first release made. */
  readonly studentId?: string;
  readonly exercise?: string;
}

const listeners = new Set<() => void>();
let seat: Seat | null = history.state;
let hash = location.hash;

function publish(next: Seat | null): void {
  seat = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

addEventListener('popstate', () => {
  // Following a link to the very address that is open keeps the entry's state, but is still a fresh start.
  if (location.hash === hash) history.replaceState(null, '');
  hash = location.hash;
  publish(history.state);
});
addEventListener('hashchange', () => publish(history.state));

/** With a fragment, that assignment takes the place of the address that the tab is at. */
export function takeSeat(
  student: StudentWork | null,
  { exercise, fragment }: { exercise?: string; fragment?: string } = {},
): void {
  const next = student && { studentKey: student.key, studentId: student.id, exercise };
  history.replaceState(next, '', fragment === undefined ? undefined : `#${fragment}`);
  hash = location.hash;
  publish(next);
}

export function useSeat(): Seat | null {
  return useSyncExternalStore(subscribe, () => seat);
}

/** The part of the address after `#`. */
export function useFragment(): string {
  return useSyncExternalStore(subscribe, () => location.hash.slice(1));
}
