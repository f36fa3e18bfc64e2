import { capitalised, cellsOf, defineBuild, wordList, z } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type ArrayAgainstSet from './array-against-set.tsx';
import { contestOf, GENERATIONS, SAMPLED_EVERY } from './contests.ts';

export default defineBuild({
  attributes: { patterns: wordList(z.string()) },
  props: ({ attributes, pattern }): ComponentProps<typeof ArrayAgainstSet> => {
    const contests = attributes.patterns.map(pattern).map((each) => contestOf(capitalised(each.name), cellsOf(each)));
    return { contests, end: GENERATIONS, every: SAMPLED_EVERY };
  },
});
