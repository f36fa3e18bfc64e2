import { cellsOf, defineBuild } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type FourEdges from './four-edges.tsx';

export default defineBuild({
  props: ({ pattern }): ComponentProps<typeof FourEdges> => ({ glider: cellsOf(pattern('glider')) }),
});
