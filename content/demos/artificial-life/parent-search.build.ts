import { contains, defineBuild, grow, Refusal, sceneShape } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type ParentSearch from './parent-search.tsx';

const SIDE = 13;

export default defineBuild({
  attributes: {
    pattern: sceneShape.pattern,
    picture: sceneShape.picture,
  },
  props: ({ attributes, readScene }): ComponentProps<typeof ParentSearch> => {
    const scene = readScene({ ...attributes, size: [SIDE, SIDE] });
    if (!scene.cells.every((cell) => contains(grow(scene.view, -1), cell))) {
      throw new Refusal(`the target is too large. It must fit in ${SIDE - 2} by ${SIDE - 2} cells.`);
    }
    return { scene };
  },
});
