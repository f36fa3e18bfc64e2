import { defineBuild, readBy } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import { NUMBERS } from '../stepper/inputs.ts';
import type NameTheCase from './name-the-case.tsx';

export default defineBuild({
  attributes: { input: readBy(NUMBERS.read) },
  props: ({ attributes }): ComponentProps<typeof NameTheCase> => ({ input: attributes.input }),
});
