import type { JSX } from 'react';
import { z } from 'zod';
import { parseSize } from '../../../../src/input/geometry.ts';
import { countOf } from '../../../../src/words/numbers.ts';
import { NeededNumber, Switch } from '../../../ui/fields.tsx';
import { defineForm } from '../form.ts';

/** In place of a drawing: so many cells, scattered over a patch. */
const patch = z.object({ columns: z.int(), rows: z.int(), cells: z.int() });
type Patch = z.output<typeof patch>;

const FIRST_PATCH = { columns: 4, rows: 4, cells: 7 };

export const predict = defineForm({
  kind: 'predict',
  purpose: 'You draw a board, and students draw what it becomes.',
  own: z.object({ generations: z.int().default(1), random: patch.optional() }),
  board: { isBlank: ({ random }) => random !== undefined },
  usualPrompt: ({ generations }) => `Draw this board as it will be ${countOf(generations, 'generation')} from now.`,
  fault({ random }) {
    if (random && random.cells >= random.columns * random.rows)
      return 'The cells would fill the patch, the same for everyone. Use fewer, or a larger patch.';
  },
  write: ({ generations, random }) => ({
    generations,
    random: random && { size: `${random.columns}x${random.rows}`, cells: random.cells },
  }),
  read({ random }, { generations }) {
    if (!random) return { generations };
    const [columns, rows] = parseSize(random.size);
    return { generations, random: { columns, rows, cells: random.cells } };
  },
  Fields: ({ form, onChange }) => (
    <>
      <NeededNumber
        label="Generations to look ahead"
        value={form.generations}
        min={1}
        max={1000}
        onChange={(generations) => onChange({ generations })}
      />
      <RandomPatch random={form.random} onChange={(random) => onChange({ random })} />
    </>
  ),
});

function RandomPatch({ random, onChange }: { random?: Patch; onChange: (random?: Patch) => void }): JSX.Element {
  const number = (label: string, field: keyof Patch, min: number, max: number): JSX.Element | undefined =>
    random && (
      <NeededNumber
        label={label}
        value={random[field]}
        min={min}
        max={max}
        onChange={(value) => onChange({ ...random, [field]: value })}
      />
    );
  return (
    <>
      <Switch on={random !== undefined} onChange={(on) => onChange(on ? FIRST_PATCH : undefined)}>
        Give each student a random board, in place of a drawing
      </Switch>
      {random && (
        <div className="compose-fields maker-nested">
          {number('Live cells', 'cells', 3, 200)}
          {number('Patch width', 'columns', 1, 20)}
          {number('Patch height', 'rows', 1, 20)}
        </div>
      )}
    </>
  );
}
