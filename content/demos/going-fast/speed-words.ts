import { countOf, formatNumber, listOf } from 'gliderbook/kit';
import { RACERS, type Racer, type Result } from './entries.ts';

const UNITS = [
  ['year', 365.25 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** Timings scatter by about this much, so a smaller lead names no winner. */
const CLEAR_LEAD = 1.25;

/** In the largest unit of which there are at least two. */
export function durationOf(seconds: number): string {
  const [unit, length] = UNITS.find(([, each]) => seconds >= 2 * each) ?? ['millisecond', 0.001];
  return countOf(Math.round(seconds / length), unit);
}

/** To two figures, which is all that a timing deserves. */
export function roughly(value: number): string {
  return formatNumber(Number(value.toPrecision(2)));
}

/** What a finished race shows. */
export function verdictOn(results: readonly (readonly [Racer, Result])[]): string {
  const differing = results.filter(([, { agrees }]) => !agrees).map(([racer]) => RACERS[racer]);
  if (differing.length > 0) return `The cells of ${listOf(differing)} failed the check, so this race does not count.`;
  const ranked = results.map(([racer, { perSecond }]) => ({ name: RACERS[racer], perSecond }));
  ranked.sort((a, b) => b.perSecond - a.perSecond);
  const [first, second, last] = [ranked[0], ranked[1], ranked.at(-1)];
  if (!first || !second || !last) return '';
  const lead = first.perSecond / second.perSecond;
  const front =
    lead < CLEAR_LEAD
      ? `Too close to call between “${first.name}” and “${second.name}”.`
      : `“${first.name}” wins, at ${roughly(lead)} times the pace of “${second.name}”.`;
  return `${front} The quickest is ${roughly(first.perSecond / last.perSecond)} times as fast as the slowest.`;
}
