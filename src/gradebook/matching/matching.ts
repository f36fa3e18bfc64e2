import type { HandIn } from '../intake/intake.ts';
import type { Problem } from '../problem.ts';

export type Lateness = 'late' | 'on-time' | 'unknown';

export interface MatchedStudent {
  /** Unique in the class. For a student in the gradebook, it is their roster entry's key. */
  readonly key: string;
  /** Their key, and every key that they would have with another gradebook or with none. */
  readonly aliases: readonly string[];
  /** Names the work that counts, and its author, without the gradebook's help. A mark by hand is stored with it. */
  readonly work?: string;
  readonly id: string;
  readonly name: string;
  /** Whether the gradebook has a row for them. Work that matches no row is still marked. */
  readonly inGradebook: boolean;
  /** The latest first. A missing student has none. */
  readonly handIns: readonly HandIn[];
  readonly counted?: HandIn;
  readonly lateness: Lateness;
}

export interface Matching {
  /** In the gradebook's order, and then those who are not in it, by id. */
  readonly students: readonly MatchedStudent[];
  /** The files that the instructor said are nobody's. */
  readonly setAside: readonly HandIn[];
  readonly problems: readonly Problem[];
}

/** "Student One (s1001)". */
export function labelOf({ id, name }: { readonly id: string; readonly name: string }): string {
  return name ? `${name} (${id})` : id;
}
