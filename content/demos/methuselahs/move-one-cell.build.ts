import { defineBuild, objectsOn, sceneOf } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import { timelineFor } from './landmarks.ts';
import type MoveOneCell from './move-one-cell.tsx';
import { SIDE } from './moves.ts';
import { planShots } from './shots.ts';

export default defineBuild({
  props: ({ pattern, fact }): ComponentProps<typeof MoveOneCell> => {
    const subject = pattern('r-pentomino');
    const lifespan = Number(fact(subject.id, 'lifespan'));
    const scene = sceneOf(subject, { size: [SIDE, SIDE] });
    return {
      name: subject.name,
      scene,
      lifespan,
      length: timelineFor(lifespan),
      shots: planShots(scene, lifespan, objectsOn),
    };
  },
});
