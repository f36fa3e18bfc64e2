import { type Pair, type Summary, summaryOf } from './race.ts';

export const RACERS = ['Counting', 'Two pointers'] as const;

export const inMs = (ms: number): string => `${ms.toFixed(1)} ms`;

/** What some rounds of timing show, and what they do not. */
export function verdictOn(rounds: readonly Pair[]): string {
  const [first] = rounds;
  if (!first) return 'Which will be quicker? Count the swaps, make a guess, and then time them once.';
  if (rounds.length === 1) {
    const result = first[0] === first[1] ? 'They tied' : `${RACERS[first[0] < first[1] ? 0 : 1]} won`;
    return `${result}, this once. Nothing will change before the next round. Will the times be the same?`;
  }
  const [a, b] = [summaryOf(rounds, 0), summaryOf(rounds, 1)] as [Summary, Summary];
  const spread = Math.max(a.slowestMs - a.fastestMs, b.slowestMs - b.fastestMs);
  const figures = `The medians are ${inMs(Math.abs(a.medianMs - b.medianMs))} apart. One function differed from itself by ${inMs(spread)}.`;
  if (a.wins > 0 && b.wins > 0) return `${figures} Each has won a round, so one timing could have named either.`;
  if (a.wins + b.wins === 0) return `${figures} Every round was a tie.`;
  return `${figures} ${RACERS[a.wins > 0 ? 0 : 1]} has not lost a round so far.`;
}
