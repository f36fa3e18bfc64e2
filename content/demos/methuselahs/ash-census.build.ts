import { boundsOf, defineBuild, middleOf, objectsOn, sceneOf, translate, z } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type AshCensus from './ash-census.tsx';
import { boundsOfAsh, cellsAt } from './shots.ts';

/** Cells of room round the ash, for its labels. */
const MARGIN = { x: 6, y: 11 };

export default defineBuild({
  attributes: { pattern: z.string() },
  props: ({ attributes, pattern, fact }): ComponentProps<typeof AshCensus> => {
    const subject = pattern(attributes.pattern);
    const lifespan = Number(fact(subject.id, 'lifespan'));
    const start = sceneOf(subject);
    const { world } = start;
    const settled = cellsAt(start, lifespan);
    const ash = boundsOfAsh(objectsOn(settled, world)) ?? start.view;
    const [dx, dy] = [MARGIN.x - ash.x, MARGIN.y - ash.y];
    const cells = translate(settled, dx, dy);
    const view = { x: 0, y: 0, width: ash.width + 2 * MARGIN.x, height: ash.height + 2 * MARGIN.y };
    return {
      title: `What the ${subject.name} leaves`,
      scene: { cells, world, view, firstGeneration: lifespan },
      objects: objectsOn(cells, world),
      birthplace: middleOf(boundsOf(translate(start.cells, dx, dy)) ?? view),
    };
  },
});
