import lagging from 'virtual:gliderbook/traced/faulty/move-zeroes-lagging';
import { defineBuild } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import { mendsOf } from './mends.ts';
import type MissingStep from './missing-step.tsx';

export default defineBuild({
  props: (): ComponentProps<typeof MissingStep> => ({
    faulty: lagging.listing,
    mends: mendsOf(lagging.listing, 'slow++;'),
  }),
});
