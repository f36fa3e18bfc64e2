import { defineBuild, wordList, z } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type GuessThePeriod from './guess-the-period.tsx';
import { oscillatorsFrom } from './read-oscillators.ts';

export default defineBuild({
  attributes: { patterns: wordList(z.string()) },
  props: ({ attributes, pattern }): ComponentProps<typeof GuessThePeriod> => ({
    oscillators: oscillatorsFrom(attributes.patterns.map(pattern), 'square'),
  }),
});
