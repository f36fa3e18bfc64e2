import { z } from 'zod';
import { Button } from '../../../ui/button.tsx';
import { NeededNumber } from '../../../ui/fields.tsx';
import { defineForm } from '../form.ts';

export const complete = defineForm({
  kind: 'complete',
  purpose: 'You draw a board, and students reach your goal by changing a few cells. Try a pulsar with a cell missing.',
  own: z.object({ changes: z.int().default(1) }),
  board: { mayBeEmpty: true },
  usualPrompt: () => 'Change the board so that it meets these requirements.',
  fault({ region, columns, rows }) {
    if (region && (region.x + region.width > columns || region.y + region.height > rows))
      return 'The region runs off the board. Mark it again, or make the board larger.';
  },
  write: ({ region, changes }) => ({
    region: region && { size: `${region.width}x${region.height}`, at: `${region.x},${region.y}` },
    changes,
  }),
  read: ({ region, changes }, task) => ({ changes, region: region && task.region }),
  Fields: ({ form, onChange }) => (
    <div className="compose-fields">
      <NeededNumber
        label="Most cells that may be changed"
        value={form.changes}
        min={1}
        max={4096}
        onChange={(changes) => onChange({ changes })}
      />
      {form.region ? (
        <Button onClick={() => onChange({ region: undefined })}>Allow changes anywhere</Button>
      ) : (
        <p className="field-label">No region is marked, so any cell may be changed.</p>
      )}
    </div>
  ),
});
