import { countOf, type Pattern, step, without } from 'gliderbook/kit';
import type { Search } from './use-parent-search.ts';

export function describeSearch(search: Search, target: Pattern): string {
  if (search.stage === 'failed') return search.reason;
  if (search.stage !== 'done') {
    return search.stage === 'running' ? 'Searching…' : 'Draw inside the frame, and then search for a parent.';
  }
  const guesses = countOf(search.guesses, 'guess', 'guesses');
  if (!search.parent) {
    return `No parent. After ${guesses}, every possibility is ruled out, whatever lies outside the frame. This is a Garden of Eden.`;
  }
  if (search.parent.length === 0) return 'An empty board is its own parent. Draw something harder.';
  const strays = without(step(search.parent), target).length;
  return strays === 0
    ? `Found a parent of ${countOf(search.parent.length, 'cell')}, after ${guesses}. Press Step to check it.`
    : `Found after ${guesses}. Press Step: the frame comes out right, with ${countOf(strays, 'stray cell')} outside it. Every parent that fits this board leaves some.`;
}
