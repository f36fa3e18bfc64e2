import { defineBuild, sceneShape } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type SlidingWindow from './sliding-window.tsx';

export default defineBuild({
  attributes: sceneShape,
  props: ({ attributes, readScene }): ComponentProps<typeof SlidingWindow> => ({ scene: readScene(attributes) }),
});
