import { defineBuild } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import { castOf, SCENE_LENGTH, sceneOfCast } from './cast.ts';
import type CellsOrObjects from './cells-or-objects.tsx';

export default defineBuild({
  props: ({ pattern }): ComponentProps<typeof CellsOrObjects> => ({
    scene: sceneOfCast(castOf('clear', pattern)),
    length: SCENE_LENGTH,
  }),
});
