import { defineBuild, sceneOf } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type CellTurnover from './cell-turnover.tsx';

export default defineBuild({
  props: ({ pattern }): ComponentProps<typeof CellTurnover> => {
    const subjects = ['glider', 'blinker', 'block'].map(pattern).map((each) => ({
      name: each.name,
      scene: sceneOf(each, { size: [13, 8], at: each.kind === 'spaceship' ? { x: 3, y: 1 } : undefined }),
    }));
    return { subjects };
  },
});
