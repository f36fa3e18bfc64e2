import { z } from 'zod';
import { countOf } from '../../../words/numbers.ts';
import type { Piece } from '../../pieces.ts';
import { rubricFrom } from '../../rubric.ts';
import { common } from '../fields.ts';
import type { Kind } from '../kind.ts';
import { letterOf } from '../parts/letters.ts';
import { checkCells, notebookShape, type WrittenCell } from './schema.ts';

const answer = z.object({ notebook: z.string() });
const schema = z.strictObject({
  kind: z.literal('notebook'),
  ...common,
  ...notebookShape,
  nearMiss: answer.strict().optional(),
});

export type NotebookTask = Omit<z.output<typeof schema>, 'hints'>;

export const notebook: Kind<typeof schema, NotebookTask, z.output<typeof answer> & { aside?: string }> = {
  label: 'Notebook',
  schema: schema.superRefine((whole, context) => checkCells(whole, context)),
  answer: {
    schema: answer,
    // What was written in the other language is kept aside, and is not marked.
    saved: answer.extend({ aside: z.string().optional() }),
    gist({ notebook }) {
      if (typeof notebook !== 'string') return undefined;
      const language = /^language: python$/m.test(notebook) ? 'Python' : 'JavaScript';
      return `a notebook in ${language} (${countOf(notebook.length, 'character')})`;
    },
  },
  markedBy: ({ cells }) => (cells.some((cell) => 'starter' in cell && cell.weight !== 0) ? 'engine' : 'hand'),
  feedback: 'instant',
  checksByPiece: true,
  pieces: piecesIn,
  forStudent: (variant) => ({ ...variant, cells: variant.cells?.map(withoutKeys) }),
  forRevision: ({ cells, languages, seconds, ...rest }) => ({ ...rest, cells: cells.flatMap(askedIn) }),
  lacksKey: ({ cells }) => cells.some((cell) => 'hiddenChecks' in cell),
  layOut: (variant) => variant,
  isUnfinished: async (task, { notebook }) => (await import('./work.ts')).hasBlanks(task, notebook),
  examplesOnly: (task) => ({ ...task, cells: task.cells.map(withoutKeys) }),
  notes: {
    withheld: 'Students can run the public checks, and no more.',
    instantWithoutKey: 'Students can run the public checks. The hidden ones stay out of the link.',
  },
};

/** A cell of no weight is only somewhere to work. */
function piecesIn({ cells }: NotebookTask): Piece[] {
  const asked = cells.filter((cell) => 'id' in cell).filter(({ weight }) => weight !== 0);
  return asked.map((cell, index): Piece => {
    const { id, weight = 1 } = cell;
    const title = [letterOf(index), cell.title].filter(Boolean).join(' ');
    if ('starter' in cell) return { id, title, weight };
    const { question: prompt, rubric, showRubric, explanation } = cell;
    const written = { prompt, rubric: rubric && rubricFrom(rubric), showRubric, explanation };
    return { id, title, weight, task: { kind: 'text', version: 2, hints: [], board: undefined, ...written } };
  });
}

function withoutKeys(cell: WrittenCell): WrittenCell {
  if ('question' in cell) {
    const { explanation, rubric, ...shown } = cell;
    return cell.showRubric && rubric ? { ...shown, rubric } : shown;
  }
  if (!('starter' in cell)) return cell;
  const { solution, checks = [], hiddenChecks = 0, ...shown } = cell;
  const open = checks.filter(({ hidden }) => !hidden);
  const taken = hiddenChecks + checks.length - open.length;
  return { ...shown, ...(open.length > 0 && { checks: open }), ...(taken > 0 && { hiddenChecks: taken }) };
}

/** Prose, weights and checks can be corrected after students have answered. */
function askedIn(cell: WrittenCell): unknown[] {
  if ('prose' in cell) return [];
  if ('starter' in cell) return [[cell.id, cell.starter]];
  return ['question' in cell ? [cell.id, cell.question] : cell];
}
