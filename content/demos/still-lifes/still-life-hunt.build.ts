import { cellsOf, defineBuild, sceneShape } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type StillLifeHunt from './still-life-hunt.tsx';

/** By pattern id, easiest first, which is the order in which hints are given. */
const CLUES = {
  ship: 'One is a tub with two opposite corners filled in.',
  beehive: 'You have already met one in this lesson. It is a ring round two dead cells.',
  barge: 'Stretch a tub along a diagonal.',
  snake: 'One is only two rows high: two small L shapes that touch at a corner.',
  'aircraft-carrier': 'One is in two pieces: small L shapes that face each other and do not touch.',
};

export default defineBuild({
  attributes: sceneShape,
  props: ({ attributes, pattern, readScene }): ComponentProps<typeof StillLifeHunt> => {
    const quarries = Object.entries(CLUES).map(([id, clue]) => ({
      name: pattern(id).name,
      cells: cellsOf(pattern(id)),
      clue,
    }));
    return { scene: readScene(attributes), quarries };
  },
});
