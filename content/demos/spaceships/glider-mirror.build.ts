import { defineBuild, sceneOf } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type GliderMirror from './glider-mirror.tsx';

export default defineBuild({
  props: ({ pattern }): ComponentProps<typeof GliderMirror> => {
    const glider = pattern('glider');
    const scene = sceneOf(glider, { size: [7, 7], at: { x: 1, y: 1 } });
    return { scene, period: Number(glider.period) };
  },
});
