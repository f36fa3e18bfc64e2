import { defineBuild, objectsOn, sceneShape, z } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import { landmarksOf, timelineFor } from './landmarks.ts';
import type LifeStory from './life-story.tsx';
import { planShots, populationsTo } from './shots.ts';

export default defineBuild({
  attributes: {
    pattern: z.string(),
    size: sceneShape.size,
    speed: z.coerce.number().int().min(1).max(240),
  },
  props: ({ attributes, pattern, fact, readScene }): ComponentProps<typeof LifeStory> => {
    const subject = pattern(attributes.pattern);
    const lifespan = Number(fact(subject.id, 'lifespan'));
    const scene = readScene(attributes);
    return {
      scene,
      speed: attributes.speed,
      populations: populationsTo(scene, timelineFor(lifespan)),
      landmarks: landmarksOf(subject),
      firstGlider: subject.firstGliderGeneration,
      shots: planShots(scene, lifespan, objectsOn),
    };
  },
});
