import { defineBuild, z } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import { castOf, PATHS, SCENE_LENGTH, sceneOfCast } from './cast.ts';
import { firstMistake, learnObject } from './learn-objects.ts';
import type ObjectForecast from './object-forecast.tsx';

export default defineBuild({
  attributes: { paths: z.enum(PATHS) },
  props: ({ attributes, pattern }): ComponentProps<typeof ObjectForecast> => {
    const cast = castOf(attributes.paths, pattern);
    const objects = cast.map(learnObject);
    return {
      scene: sceneOfCast(cast),
      length: SCENE_LENGTH,
      objects,
      firstMistake: firstMistake(objects, SCENE_LENGTH),
    };
  },
});
