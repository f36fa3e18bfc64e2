import { z } from 'zod';
import { isText, type Notebook, titleOf } from '../../notebook/notebook.ts';
import { countOf } from '../../words/numbers.ts';
import { excerptOf, type Kind } from '../store/kind.ts';

export interface SavedNotebook {
  readonly notebook: Notebook;
  /** As it came from a link, a file or the course. */
  readonly original?: Notebook;
}

const [id, name, number] = [z.string(), z.string(), z.number()];
const notebookSchema = z.object({
  title: z.string(),
  cells: z.array(
    z.union([
      z.object({ id, kind: z.enum(['prose', 'code']), text: z.string() }),
      z.object({ id, kind: z.literal('board'), name, picture: z.string().regex(/^[.O][.O\n]*$/) }),
      z.object({ id, kind: z.literal('slider'), name, min: number, max: number, step: number, value: number }),
    ]),
  ),
});
const schema = z.object({ notebook: notebookSchema, original: notebookSchema.optional() });

/** The reader's copy of a starter has the id `starter-<its id>`. */
export const NOTEBOOK: Kind<SavedNotebook> = {
  name: 'notebook',
  version: 1,
  read: (data) => schema.parse(data),
  describe({ notebook }) {
    const code = excerptOf(notebook.cells.filter(isText).find(({ kind }) => kind === 'code')?.text ?? '');
    return { name: titleOf(notebook), summary: countOf(notebook.cells.length, 'cell') + (code && `: ${code}`) };
  },
  pathOf: (key) => `/notebook/#saved=${key}`,
  renamed: (saved, title) => ({ ...saved, notebook: { ...saved.notebook, title } }),
};
