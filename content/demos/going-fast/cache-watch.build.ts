import { cellsOf, defineBuild } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type CacheWatch from './cache-watch.tsx';
import { cacheSubjects } from './scenes.ts';

export default defineBuild({
  props: ({ pattern }): ComponentProps<typeof CacheWatch> => ({
    subjects: cacheSubjects((id) => cellsOf(pattern(id))),
  }),
});
