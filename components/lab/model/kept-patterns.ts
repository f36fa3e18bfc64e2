import { z } from 'zod';
import type { SavedPattern } from '../../../src/storage/kinds/lab-pattern.ts';
import { outlookSchema } from '../../../src/storage/lab-link.ts';
import type { Documents } from '../../../src/storage/store/documents.ts';
import { type Entry, isWork } from '../../../src/storage/store/entry.ts';

export type Patterns = Documents<SavedPattern>;

/** Patterns that were only looked at are kept for a reload alone: one each for this many tabs. */
const MOST_PASSING = 3;

const viewSchema = outlookSchema.extend({
  /** Whether the cells that were last moved are still selected. */
  isCarrying: z.boolean().optional(),
  seenAtMs: z.number().optional(),
});

export type View = z.infer<typeof viewSchema>;

/** A view that cannot be read is no reason to withhold the cells. */
export function viewIn(entry: Entry | undefined): View | undefined {
  return viewSchema.safeParse(entry?.view).data;
}

/** Those that are not deleted, the last to be looked at or changed first. */
export function byRecency(patterns: Patterns): Entry[] {
  const timeOf = (entry: Entry): number => Math.max(entry.present?.savedAtMs ?? 0, viewIn(entry)?.seenAtMs ?? 0);
  return patterns.entries.filter(({ present }) => present).sort((a, b) => timeOf(b) - timeOf(a));
}

/** Erases the pattern that a tab has left, if it was only looked at, and the like that closed tabs have left. */
export function dropPassing(patterns: Patterns, openId: string, leftId: string): void {
  const passing = byRecency(patterns).filter((entry) => entry.id !== openId && !isWork(entry));
  const spared = passing.filter(({ id }) => id !== leftId).slice(0, MOST_PASSING - 1);
  for (const entry of passing) if (!spared.includes(entry)) patterns.erase(entry.id);
}
