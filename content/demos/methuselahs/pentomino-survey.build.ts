import { defineBuild, identify, objectsOn, sceneOf } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type { default as PentominoSurvey, Specimen } from './pentomino-survey.tsx';
import { PENTOMINOES } from './pentominoes.ts';
import { planShots } from './shots.ts';

export default defineBuild({
  props: async (): Promise<ComponentProps<typeof PentominoSurvey>> => {
    const specimens = await Promise.all(
      PENTOMINOES.map(async ({ letter, cells }): Promise<Specimen> => {
        const scene = sceneOf(cells, { size: [15, 13] });
        const fate = await identify(cells);
        if (!('lifespan' in fate)) throw new Error(`The ${letter}-pentomino neither dies nor settles.`);
        return { letter, scene, fate, shots: planShots(scene, fate.lifespan, objectsOn) };
      }),
    );
    return { specimens };
  },
});
