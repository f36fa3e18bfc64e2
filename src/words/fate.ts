import { type CellFate, countsFor, type Explanation } from '../life/explain.ts';
import { LIFE, type Rule, sameRule } from '../life/rule.ts';
import { countOf, rangesOf } from './numbers.ts';

export const OUTCOMES: Record<CellFate, string> = {
  survives: 'survives',
  dies: 'dies',
  born: 'is born',
  'stays-dead': 'stays dead',
};

/** The neighbour counts of one row of the rules table: "2 or 3". */
export function describeCounts(rule: Rule, fate: CellFate): string {
  return rangesOf(countsFor(rule, fate)) || 'never';
}

/** "is live and has 1 live neighbour, so it dies (underpopulation)". */
export function describeFate({ alive, liveNeighbours, fate }: Explanation, rule: Rule): string {
  const count = liveNeighbours.length;
  const cause =
    fate === 'dies' && sameRule(rule, LIFE) ? ` of ${count < 2 ? 'underpopulation' : 'overpopulation'}` : '';
  return `is ${alive ? 'live' : 'dead'} and has ${countOf(count, 'live neighbour')}, so it ${OUTCOMES[fate]}${cause}`;
}
