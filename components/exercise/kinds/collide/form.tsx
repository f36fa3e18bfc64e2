import { z } from 'zod';
import { NeededNumber } from '../../../ui/fields.tsx';
import { defineForm } from '../form.ts';

export const collide = defineForm({
  kind: 'collide',
  purpose: 'Students place gliders so that the crash meets your goal. You may draw something for them to hit.',
  own: z.object({ gliders: z.int().default(2) }),
  board: { mayBeEmpty: true, without: ['edges', 'rule'] },
  usualPrompt: () => 'Place gliders so that the outcome meets these requirements.',
  write: ({ gliders }) => ({ gliders }),
  read: ({ gliders }) => ({ gliders }),
  Fields: ({ form, onChange }) => (
    <NeededNumber
      label="Most gliders that may be placed"
      value={form.gliders}
      min={1}
      max={8}
      onChange={(gliders) => onChange({ gliders })}
    />
  ),
});
