import { defineBuild, sceneOf } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type DamagedBeehive from './damaged-beehive.tsx';

export default defineBuild({
  props: ({ pattern }): ComponentProps<typeof DamagedBeehive> => {
    // Just large enough for the four beehives that an extra cell can lead to, wherever it is put.
    const scene = sceneOf(pattern('beehive'), { size: [14, 15] });
    return { scene };
  },
});
