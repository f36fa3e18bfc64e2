import { z } from 'zod';
import { ASKABLE } from '../../../../src/exercises/kinds/classify/kind.ts';
import { capitalised, listOf } from '../../../../src/words/numbers.ts';
import { Ticks } from '../../../ui/fields.tsx';
import { defineForm } from '../form.ts';

const ASK_OPTIONS = ASKABLE.map((value) => ({ value, label: capitalised(value) }));

export const classify = defineForm({
  kind: 'classify',
  purpose: 'You draw a pattern, and students give its kind, period or speed. The engine works out the answer.',
  own: z.object({ ask: z.array(z.enum(ASKABLE)).default(['kind']) }),
  usualPrompt: ({ ask }) => `Give this pattern’s ${listOf(ask)}.`,
  fault: ({ ask }) => (ask.length === 0 ? 'Choose what students are asked for.' : undefined),
  write: ({ ask }) => ({ ask }),
  read: ({ ask }) => ({ ask }),
  Fields: ({ form, onChange }) => (
    <Ticks legend="Ask for its" options={ASK_OPTIONS} ticked={form.ask} onChange={(ask) => onChange({ ask })} />
  ),
});
