import { defineBuild, wordList, z } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import { oscillatorsFrom } from './read-oscillators.ts';
import type RotorAndStator from './rotor-and-stator.tsx';

export default defineBuild({
  attributes: { patterns: wordList(z.string()) },
  props: ({ attributes, pattern }): ComponentProps<typeof RotorAndStator> => ({
    oscillators: oscillatorsFrom(attributes.patterns.map(pattern), 'square'),
  }),
});
