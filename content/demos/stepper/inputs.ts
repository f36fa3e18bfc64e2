import type { Board } from 'gliderbook/algorithms';
import { type Pattern, Refusal } from 'gliderbook/kit';

/** One kind of input, as the reader types it. */
export interface Notation<Input> {
  /** Throws a `Refusal` that says what to mend. */
  readonly read: (text: string) => Input;
  readonly write: (input: Input) => string;
}

const MOST_NUMBERS = 12;

/** Whole numbers, with commas, semicolons or spaces between them, and brackets or none. */
export const NUMBERS: Notation<number[]> = {
  read(text) {
    const words = text.replace(/^\s*\[|\]\s*$/g, '').match(/[^\s,;]+/g) ?? [];
    const stray = words.find((word) => !/^[-−]?\d{1,2}$/.test(word));
    if (stray)
      throw new Refusal(`“${stray.slice(0, 12)}” is not a whole number from −99 to 99. Write, say, 0, 1, 0, 3.`);
    if (words.length > MOST_NUMBERS) throw new Refusal(`There is room for ${MOST_NUMBERS} numbers. Take some out.`);
    return words.map((word) => Number(word.replace('−', '-')) || 0);
  },
  write: (nums) => `[${nums.join(', ')}]`,
};

/** A matrix such as `[[0,1],[1,1]]`, or rows such as `01 11`, `0,1; 1,1` or `.O OO`. */
export function boardsUpTo(longestSide: number): Notation<Board> {
  return {
    read(text) {
      const stray = /[^01oO*.\s,;/[\]]/u.exec(text)?.[0];
      if (stray) throw new Refusal(`The board holds “${stray}”. Write 1 for a live cell and 0 for a dead one.`);
      const board = text
        .split(/[\];/]/.test(text) ? /[\];/]/ : /\s+/)
        .map((row) => (row.match(/[01oO*.]/g) ?? []).map((mark) => ('0.'.includes(mark) ? 0 : 1)))
        .filter((row) => row.length > 0);
      const cols = board[0]?.length;
      if (!cols) throw new Refusal('The board has no cells. Write its rows, as in [[0,1],[1,1]] or 01 11.');
      const odd = board.findIndex((row) => row.length !== cols);
      if (odd > 0) throw new Refusal(`Row ${odd} is not as long as row 0. Give every row the same number of cells.`);
      if (Math.max(board.length, cols) > longestSide) {
        throw new Refusal(`There is room for ${longestSide} rows of ${longestSide} cells. Make the board smaller.`);
      }
      return board;
    },
    write: (board) => JSON.stringify(board),
  };
}

export const BOARD = boardsUpTo(8);
/** Few enough cells to give each a letter. */
export const SMALL_BOARD = boardsUpTo(5);

/** The cells of a board that hold any of some numbers. */
export function cellsHolding(board: Board, ...values: number[]): Pattern {
  return board.flatMap((cells, y) => cells.flatMap((value, x) => (values.includes(value) ? [{ x, y }] : [])));
}
