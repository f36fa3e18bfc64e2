import { defineBuild, formatRle, sceneOf, wordList, z } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import { readingOf } from './read-rle.ts';
import type RleReader from './rle-reader.tsx';

export default defineBuild({
  attributes: {
    patterns: wordList(z.string()).refine((ids) => ids.length > 0),
  },
  props: ({ attributes, pattern }): ComponentProps<typeof RleReader> => {
    const samples = attributes.patterns.map(pattern).map((each) => {
      const { cells, world } = sceneOf(each, { margin: 0 });
      return { name: each.name, text: `#N ${each.name}\n${formatRle(cells, world).trimEnd()}` };
    });
    return { samples, first: readingOf(samples[0]?.text ?? '!') };
  },
});
