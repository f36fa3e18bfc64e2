import type { Pattern } from '../life/pattern.ts';

/** How far a reader has come. It only grows, so it needs no earlier versions, and every lesson can afford to load it. */
export interface Progress {
  /** The slugs of the lessons that were read as far as their recap. */
  readonly read: readonly string[];
  /** The exercises of which any version was ever solved. */
  readonly solved: readonly string[];
  /** The still lifes found in the hunt, by name, just as and where they were first drawn. */
  readonly finds: Readonly<Record<string, Pattern>>;
  /** Whether the reader has turned the timer on. */
  readonly timing?: boolean;
  /** The time spent while it was on, by the exercise's id or, in an assignment, by a key that has a slash. */
  readonly spentMs?: Readonly<Record<string, number>>;
}

export const NO_PROGRESS: Progress = { read: [], solved: [], finds: {} };
export const PROGRESS_VERSION = 2;

/** Throws if it is damaged or newer. It uses no schema library, for which a lesson has no room. */
export function readProgress({ version, data }: { version: number; data: unknown }): Progress {
  const { practice, ...rest } = data as Progress & { practice: Record<string, { solved?: boolean }> };
  const progress =
    version === 1 ? { ...rest, finds: {}, solved: Object.keys(practice).filter((id) => practice[id]?.solved) } : rest;
  const lists = [progress.read, progress.solved, ...Object.values(progress.finds)];
  if (!(version <= PROGRESS_VERSION && lists.every(Array.isArray))) throw new Error('This is not saved progress.');
  return progress;
}

export function withLessonRead(progress: Progress, slug: string): Progress {
  return { ...progress, read: [...new Set([...progress.read, slug])] };
}

export function withSolved(progress: Progress, id: string): Progress {
  return { ...progress, solved: [...new Set([...progress.solved, id])] };
}

export function timeSpent({ spentMs }: Progress, key: string): number {
  return Number(spentMs?.[key]) || 0;
}

export function withTimeSpent(progress: Progress, key: string, ms: number): Progress {
  return { ...progress, spentMs: { ...progress.spentMs, [key]: timeSpent(progress, key) + Math.round(ms) } };
}
