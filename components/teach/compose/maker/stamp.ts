import { MAX_BOARD_SIDE } from '../../../../src/exercises/kinds/fields.ts';
import type { Box, Cell } from '../../../../src/life/cell.ts';
import { Refusal } from '../../../../src/life/errors.ts';
import { atOrigin, boundsOf, type Pattern, translate } from '../../../../src/life/pattern.ts';
import type { Form } from './form.ts';

type Size = Pick<Form, 'columns' | 'rows'>;

/** Room on each side of a stamp for its other phases. */
const MARGIN = 2;

/** The board, made larger if the shape needs it. */
export function sizeHolding(shape: Pattern, { columns, rows }: Size): Size {
  const bounds = boundsOf(shape);
  if (!bounds) throw new Refusal('That pattern has no live cells.');
  const { width, height } = bounds;
  if (Math.max(width, height) > MAX_BOARD_SIDE)
    throw new Refusal(`That pattern is ${width} by ${height}, and a board has at most ${MAX_BOARD_SIDE} cells a side.`);
  const side = (now: number, needed: number): number => Math.max(now, Math.min(MAX_BOARD_SIDE, needed + 2 * MARGIN));
  return { columns: side(columns, width), rows: side(rows, height) };
}

/** The shape about a cell, by default the board's middle one, and nudged so that all of it is on the board. */
export function placedAt(shape: Pattern, { columns, rows }: Size, middle?: Cell): Pattern {
  const { width, height } = boundsOf(shape) as Box;
  const start = (about: number | undefined, length: number, room: number): number =>
    about === undefined
      ? Math.floor((room - length) / 2)
      : Math.max(0, Math.min(room - length, about - Math.floor(length / 2)));
  return translate(atOrigin(shape), start(middle?.x, width, columns), start(middle?.y, height, rows));
}
