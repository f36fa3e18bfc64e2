import { LESSON_CELL } from '../../../src/storage/kinds/lesson-cell.ts';
import { documentsOf } from '../../saved/store.ts';

export const savedEdits = documentsOf(LESSON_CELL);
