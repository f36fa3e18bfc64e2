import { defineBuild, Refusal, sceneOf } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import { broodsOf } from './copies.ts';
import type FamilyTree from './family-tree.tsx';

const LAST_GENERATION = 96;

export default defineBuild({
  props: ({ pattern }): ComponentProps<typeof FamilyTree> => {
    const scene = sceneOf(pattern('highlife-replicator'), { size: [43, 43] });
    const broods = broodsOf(scene.cells, scene.world, LAST_GENERATION);
    const first = broods[1];
    if (!first) throw new Refusal('the pattern "highlife-replicator" does not copy itself.');
    return { scene, broods, round: first.generation, stride: Math.max(...first.shifts) };
  },
});
