import listing from 'virtual:gliderbook/python';
import type { JSX } from 'react';
import { obstaclesIn } from '../../../src/notebook/jupyter/obstacles.ts';
import type { Notebook } from '../../../src/notebook/notebook.ts';
import type { RunsState } from '../../../src/notebook/runs.ts';
import { countOf } from '../../../src/words/numbers.ts';
import type { NotebookEditor } from '../editor.ts';
import './cannot-run.css';

interface CannotRunProps {
  notebook: Notebook;
  editor: NotebookEditor;
  outcomes: RunsState['outcomes'];
}

/** Which cells need something that Jupyter has and this page has not. It goes as they are mended. */
export function CannotRun({ notebook, editor, outcomes }: CannotRunProps): JSX.Element | null {
  const obstacles = [...obstaclesIn(notebook, listing.imports, outcomes)];
  const count = obstacles.flatMap(([, numbers]) => numbers).length;
  if (count === 0) return null;
  return (
    <section className="notebook-panel notebook-cannot-run" aria-label="Cells that cannot run here">
      <p>
        <b>{countOf(count, 'cell')} cannot run here.</b> The others do, unless they use what{' '}
        {count === 1 ? 'it' : 'these'} would have made.
      </p>
      <ul>
        {obstacles.map(([why, numbers]) => (
          <li key={why}>
            {numbers.map((number) => (
              <button key={number} type="button" onClick={() => editor.select(notebook.cells[number - 1]?.id, 'cell')}>
                Cell {number}
              </button>
            ))}
            {why}
          </li>
        ))}
      </ul>
    </section>
  );
}
