import { type Box, type Cell, contains, countOf, type RleRun, type Scene } from 'gliderbook/kit';

/** An RLE on a board, with its first run at 0, 0, so that the board's rows and columns are the RLE's own. */
export interface Reading {
  readonly scene: Scene;
  /** As many of them as there is room to list. */
  readonly runs: readonly RleRun[];
  readonly runsLeftOut: number;
  readonly caveat?: string;
}

/** The cells that a run spells out. A `$` spells none, so its box has no width. */
export function boxOfRun({ count, tag, x, y }: RleRun): Box {
  return tag === '$' ? { x, y, width: 0, height: count } : { x, y, width: count, height: 1 };
}

/** The index of the run that spells a cell out, or -1. */
export function runAt(runs: readonly RleRun[], cell: Cell): number {
  return runs.findIndex((run) => contains(boxOfRun(run), cell));
}

/** The index of the first run that an edit changed or, if it only took runs away, of the last. */
export function firstChangedRun(before: readonly RleRun[], after: readonly RleRun[]): number {
  const index = after.findIndex(({ count, tag }, at) => count !== before[at]?.count || tag !== before[at].tag);
  return index < 0 ? after.length - 1 : index;
}

export function describeRun({ count, tag, x, y }: RleRun): string {
  if (tag === '$') {
    const skipped = count > 1 ? `, leaves ${countOf(count - 1, 'row')} empty,` : '';
    return `ends row ${y + 1}${skipped} and goes to the start of row ${y + count + 1}`;
  }
  const columns = count === 1 ? `column ${x + 1}` : `columns ${x + 1} to ${x + count}`;
  return `is ${countOf(count, tag === 'o' ? 'live cell' : 'dead cell')}: row ${y + 1}, ${columns}`;
}
