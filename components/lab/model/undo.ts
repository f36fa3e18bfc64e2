import { bytesOfTree } from '../../../src/life/tree/cell-tree.ts';
import type { LabState } from './state.ts';
import type { LabWork } from './work.ts';

export type Moment = Pick<LabState, 'work' | 'selection'>;

const MOST_BYTES = 128 * 2 ** 20;
const MOST_MOMENTS = 1000;

/** What Undo and Redo go to, the nearest last. Past a cap on bytes the oldest go, but never the very last. */
export class UndoHistory {
  readonly past: Moment[] = [];
  readonly future: Moment[] = [];
  readonly #maxBytes: number;

  constructor(maxBytes = MOST_BYTES) {
    this.#maxBytes = maxBytes;
  }

  record({ work, selection }: Moment): void {
    const { past } = this;
    this.future.length = 0;
    past.push({ work, selection });
    while (past.length > MOST_MOMENTS || (past.length > 1 && bytesOf(past.map((each) => each.work)) > this.#maxBytes)) {
      past.shift();
    }
  }

  /** Drops every moment of one pattern. */
  forget(id: string): void {
    for (const moments of [this.past, this.future])
      moments.splice(0, moments.length, ...moments.filter(({ work }) => work.id !== id));
  }
}

function bytesOf(works: readonly LabWork[]): number {
  const trees = new Set(
    works.flatMap(({ start, now, carried }) => [
      start.cells,
      now.cells,
      ...(carried ? [carried.own, carried.beneath] : []),
    ]),
  );
  return [...trees].reduce((sum, tree) => sum + bytesOfTree(tree), 0);
}
