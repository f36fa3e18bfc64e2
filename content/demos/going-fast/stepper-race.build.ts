import { cellsOf, defineBuild } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type StepperRace from './stepper-race.tsx';

export default defineBuild({
  props: ({ pattern }): ComponentProps<typeof StepperRace> => {
    const patterns = { methuselah: cellsOf(pattern('r-pentomino')), gun: cellsOf(pattern('gosper-glider-gun')) };
    return { patterns };
  },
});
