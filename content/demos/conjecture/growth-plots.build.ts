import { cellsOf, defineBuild } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type GrowthPlots from './growth-plots.tsx';
import { populationsOf } from './populations.ts';

export default defineBuild({
  props: ({ pattern }): ComponentProps<typeof GrowthPlots> => {
    const LAST_GENERATION = 1500;
    const series = ['r-pentomino', 'gosper-glider-gun', 'blinker-puffer', 'glider'].map(pattern).map((each) => ({
      name: each.name,
      values: populationsOf(cellsOf(each), LAST_GENERATION),
    }));
    return { series, end: LAST_GENERATION };
  },
});
