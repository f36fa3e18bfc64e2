import { useEffect, useState } from 'react';
import { Runs } from '../../src/notebook/runs.ts';
import type { KeyedNotebook } from '../../src/storage/kinds/notebook.ts';
import { pageSandbox } from '../code/page-sandbox.ts';
import { Desk, type NotebookStore } from './desk.ts';
import { storeOf } from './notebook-store.ts';
import { notebooks } from './saved-notebooks.ts';

/** Sets a notebook up, runs it, and stops it when it leaves the page. */
export function useDesk(opened: KeyedNotebook): { desk: Desk; store: NotebookStore } {
  const [parts] = useState(() => {
    const store = storeOf(notebooks, opened);
    const desk = new Desk(store, new Runs(pageSandbox));
    // Not in an effect: the sandbox can work while the page is laid out, and the first paint has room for its result.
    desk.run();
    return { store, desk };
  });
  useEffect(() => () => parts.desk.runs.stop(), [parts]);
  return parts;
}
