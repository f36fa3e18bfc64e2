import { defineBuild, sceneShape } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type GovernedCells from './governed-cells.tsx';

export default defineBuild({
  attributes: sceneShape,
  props: ({ attributes, readScene }): ComponentProps<typeof GovernedCells> => ({ scene: readScene(attributes) }),
});
