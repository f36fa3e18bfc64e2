import { defineBuild } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import type RefuteTheConjecture from './refute-the-conjecture.tsx';
import { suspectsFrom } from './suspects.ts';

export default defineBuild({
  props: ({ pattern }): ComponentProps<typeof RefuteTheConjecture> => ({ suspects: suspectsFrom(pattern) }),
});
