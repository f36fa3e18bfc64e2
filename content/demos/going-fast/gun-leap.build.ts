import { cellsOf, defineBuild } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type GunLeap from './gun-leap.tsx';

export default defineBuild({
  props: ({ pattern }): ComponentProps<typeof GunLeap> => ({ gun: cellsOf(pattern('gosper-glider-gun')) }),
});
