import traced from 'virtual:gliderbook/traced/drop-dead';
import type { Board } from 'gliderbook/algorithms';
import { type Cell, countOf, isAlive } from 'gliderbook/kit';
import { cellsHolding } from '../inputs.ts';
import type { Program } from '../program.ts';
import { record, turnOfLoop } from '../trace.ts';
import { trueNext } from './scanning.ts';

interface ListedCell extends Cell {
  letter: string;
  alive: boolean;
}

export interface Cull {
  cells: ListedCell[];
  slow: number;
  fast: number;
}

/** A board's live cells, each with a letter, just after the rules have decided which of them die. */
export function judged(board: Board): ListedCell[] {
  const next = trueNext(board);
  return cellsHolding(board, 1).map((cell, index) => ({
    ...cell,
    letter: String.fromCharCode('A'.charCodeAt(0) + index),
    alive: isAlive(next, cell),
  }));
}

const lettersOf = (cells: ListedCell[]): string => cells.map(({ letter }) => letter).join();

export const DROP_DEAD: Program<Board, Cull> = {
  listing: traced.listing,
  trace: (board) => record(traced, judged(board)),
  strides: [turnOfLoop('Next turn', 0)],
  narration: {
    call: ({ cells }) =>
      `The list holds ${countOf(cells.length, 'cell')}, and the rules have just killed ${cells.filter(({ alive }) => !alive).length}.`,
    'let slow': () => 'Slow marks the place for the next survivor.',
    'fast <': ({ fast }, { held }) => (held ? `Fast is at index ${fast}.` : 'Fast has seen every cell.'),
    'cells[fast].alive': ({ cells, fast }, { held }) =>
      `Cell ${cells[fast]?.letter} ${held ? 'is alive, so it must be kept' : 'is dead, so fast passes it by'}.`,
    'cells[slow] =': ({ cells, slow, fast }) =>
      `Write ${cells[fast]?.letter} at index ${slow}, ${slow === fast ? 'where it already is' : 'over an entry that is no longer needed'}.`,
    'slow++': ({ slow }) => `That makes ${countOf(slow, 'survivor')} at the front of the list.`,
    'cells.length =': ({ slow }) =>
      `Cut the list down to ${countOf(slow, 'entry', 'entries')}. The rest were leftovers.`,
    end: () => 'Finished. The same list now holds just the survivors, in their old order.',
  },
  isRight: ({ cells }, input) => lettersOf(cells) === lettersOf(judged(input).filter(({ alive }) => alive)),
};
