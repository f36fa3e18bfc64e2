import { NOTEBOOK } from '../../src/storage/kinds/notebook.ts';
import { documentsOf } from '../saved/store.ts';

export const notebooks = documentsOf(NOTEBOOK);
