/** The algorithms of Part II, as `gliderbook/algorithms`. The lessons step through these very files. */
export { type Board, blankLike, isLive, sizeOf } from './board.ts';
export { type CellKey, cellOf, keyOf } from './cell-key.ts';
export { countLive } from './count-live.ts';
export { futureOf } from './hashlife/future-of.ts';
export { cellsOfSquare, type Square, SquareStore } from './hashlife/squares.ts';
export { moveZeroesByCounting } from './move-zeroes-by-counting.ts';
export { moveZeroesByPointers } from './move-zeroes-by-pointers.ts';
export { nextByBits } from './next-by-bits.ts';
export { nextByCopy } from './next-by-copy.ts';
export { nextByMarks } from './next-by-marks.ts';
export { nextByTable } from './next-by-table.ts';
export { nextRowByWords } from './next-row-by-words.ts';
export { sparseStep } from './sparse-step.ts';
export { POWERS_OF_TWO, TEN_AND_ONES, tableFor } from './window-table.ts';
