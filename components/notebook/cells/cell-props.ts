import type { NotebookCell } from '../../../src/notebook/notebook.ts';
import type { NotebookEditor } from '../editor.ts';

export interface CellProps<Cell extends NotebookCell = NotebookCell> {
  cell: Cell;
  /** Its place in the notebook, from 1. */
  number: number;
  editor: NotebookEditor;
  /** Whether its Markdown, or its settings, are open. */
  isOpen: boolean;
}
