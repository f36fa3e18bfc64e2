import { defineBuild, sceneOf } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type GunProof from './gun-proof.tsx';

export default defineBuild({
  props: ({ pattern }): ComponentProps<typeof GunProof> => {
    const gun = pattern('gosper-glider-gun');
    const scene = sceneOf(gun, { size: [50, 36], at: { x: 1, y: 1 } });
    return { scene, period: Number(gun.period) };
  },
});
