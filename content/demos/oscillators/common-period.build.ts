import { defineBuild, wordList, z } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type CommonPeriod from './common-period.tsx';
import { oscillatorsFrom } from './read-oscillators.ts';

export default defineBuild({
  attributes: { patterns: wordList(z.string()) },
  props: ({ attributes, pattern }): ComponentProps<typeof CommonPeriod> => ({
    oscillators: oscillatorsFrom(attributes.patterns.map(pattern)),
  }),
});
