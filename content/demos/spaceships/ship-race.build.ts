import { defineBuild } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import { raceOf } from './race.ts';
import type ShipRace from './ship-race.tsx';

export default defineBuild({
  props: ({ pattern }): ComponentProps<typeof ShipRace> => {
    const race = raceOf(['hwss', 'loafer', 'lwss', 'glider'].map(pattern));
    return { race };
  },
});
