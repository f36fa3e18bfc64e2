import { defineBuild, sceneOf } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type BreakTheGun from './break-the-gun.tsx';

export default defineBuild({
  props: ({ pattern }): ComponentProps<typeof BreakTheGun> => {
    const scene = sceneOf(pattern('gosper-glider-gun'), { size: [44, 22], at: { x: 4, y: 4 } });
    return { scene };
  },
});
