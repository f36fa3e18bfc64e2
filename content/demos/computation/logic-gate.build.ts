import { cellsOf, defineBuild, z } from 'gliderbook/kit';
import type { ComponentProps } from 'react';
import { GATE_KINDS, layOut } from './layout.ts';
import type LogicGate from './logic-gate.tsx';

export default defineBuild({
  attributes: { gate: z.enum(GATE_KINDS) },
  props: ({ attributes, pattern }): ComponentProps<typeof LogicGate> => {
    const gate = layOut(attributes.gate, {
      gun: cellsOf(pattern('gosper-glider-gun')),
      eater: cellsOf(pattern('eater-1')),
    });
    return { gate };
  },
});
