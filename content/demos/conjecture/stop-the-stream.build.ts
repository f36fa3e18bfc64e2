import { cellsOf, defineBuild } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import { rangeOf } from './eater.ts';
import type StopTheStream from './stop-the-stream.tsx';

export default defineBuild({
  props: ({ pattern }): ComponentProps<typeof StopTheStream> => {
    const gun = pattern('gosper-glider-gun');
    const range = rangeOf(cellsOf(gun), Number(gun.period), cellsOf(pattern('eater-1')));
    return { range };
  },
});
