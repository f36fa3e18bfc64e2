import { countOf, formatNumber, type Scene, sceneOf, soup } from 'gliderbook/kit';

const BOARD = { x: 0, y: 0, width: 20, height: 13 };
const DENSITY = 0.35;

/** A start that is still busy when play pauses. */
export const FIRST_SEED = 5;

export function randomStart(seed: number): Scene {
  return sceneOf(soup(BOARD, seed, DENSITY), { size: [BOARD.width, BOARD.height], edges: 'wrap' });
}

/** Compares two runs, given how many cells differed at the start and how many differ now. */
export function describeTwins(generation: bigint, atStart: number, now: number): string {
  const when = `generation ${formatNumber(generation)}`;
  if (generation === 0n) {
    return atStart === 0
      ? 'The two starts are the same. Will the boards ever disagree?'
      : `The two starts differ in ${countOf(atStart, 'cell')}. Will it matter?`;
  }
  if (atStart === 0) return `The starts were the same, and in ${when} the boards differ in ${countOf(now, 'cell')}.`;
  const starts = `The starts differed in ${countOf(atStart, 'cell')}`;
  return now === 0
    ? `${starts}, yet in ${when} the boards agree. Now they always will.`
    : `${starts}. In ${when} the boards differ in ${countOf(now, 'cell')}.`;
}
