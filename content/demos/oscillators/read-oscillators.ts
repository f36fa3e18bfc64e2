import { type LibraryPattern, Refusal } from 'gliderbook/kit';
import { type Oscillators, oscillatorOf } from './oscillator.ts';

/** The oscillators on offer, from those that a tag's `patterns` lists. */
export function oscillatorsFrom(patterns: readonly LibraryPattern[]): Oscillators {
  const stray = patterns.find(({ kind }) => kind !== 'oscillator');
  if (stray) throw new Refusal(`"${stray.id}" is not an oscillator. Take it out of "patterns".`);
  const [first, ...others] = patterns.map(oscillatorOf);
  if (!first) throw new Refusal('"patterns" is empty. List some oscillators, as in "blinker toad".');
  return [first, ...others];
}
