import { defineBuild, wordList, z } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type PhaseFilmstrip from './phase-filmstrip.tsx';
import { oscillatorsFrom } from './read-oscillators.ts';

export default defineBuild({
  attributes: { patterns: wordList(z.string()) },
  props: ({ attributes, pattern }): ComponentProps<typeof PhaseFilmstrip> => ({
    oscillators: oscillatorsFrom(attributes.patterns.map(pattern)),
  }),
});
