import { cellsOf, defineBuild } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type GliderCollider from './glider-collider.tsx';

export default defineBuild({
  props: ({ pattern }): ComponentProps<typeof GliderCollider> => ({ glider: cellsOf(pattern('glider')) }),
});
