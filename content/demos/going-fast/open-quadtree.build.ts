import { cellsOf, defineBuild } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type OpenQuadtree from './open-quadtree.tsx';
import { quadtreeScene } from './scenes.ts';

export default defineBuild({
  props: ({ pattern }): ComponentProps<typeof OpenQuadtree> => ({ scene: quadtreeScene((id) => cellsOf(pattern(id))) }),
});
