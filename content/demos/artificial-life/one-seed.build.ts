import { cellsOf, defineBuild, type Scene, sceneOf } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type OneSeed from './one-seed.tsx';
import { PAD_SIDE } from './rival-rules.ts';

export default defineBuild({
  props: ({ pattern }): ComponentProps<typeof OneSeed> => {
    const onPad = (id?: string): Scene => sceneOf(id ? cellsOf(pattern(id)) : [], { size: [PAD_SIDE, PAD_SIDE] });
    const seeds = [
      { label: 'R-pentomino', scene: onPad('r-pentomino') },
      { label: 'Glider', scene: onPad('glider') },
      { label: 'Replicator', scene: onPad('highlife-replicator') },
      { label: 'Blank', scene: onPad() },
    ] as const;
    return { seeds };
  },
});
