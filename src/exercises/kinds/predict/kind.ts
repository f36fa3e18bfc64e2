import { z } from 'zod';
import { cellsIn, contains } from '../../../life/cell.ts';
import { Refusal } from '../../../life/errors.ts';
import { type Pattern, patternOf, samePattern } from '../../../life/pattern.ts';
import { BOARD_ANSWER, boardAnswer } from '../../answer.ts';
import { advanced } from '../../check/advanced.ts';
import { board, common, size } from '../fields.ts';
import { boxOf, placed, type TaskBoard, turnedBoard } from '../frame.ts';
import { defineKind } from '../kind.ts';

const MAX_RANDOM_CELLS = 100;
const MAX_RANDOM_GENERATIONS = 8;
const RANDOM_TRIES = 200;

export const predict = defineKind({
  label: 'Predict',
  schema: z
    .strictObject({
      kind: z.literal('predict'),
      ...common,
      board,
      generations: z.int().min(1).max(1000).optional(),
      random: z.strictObject({ size, cells: z.int().min(3).max(MAX_RANDOM_CELLS) }).optional(),
    })
    .refine(
      ({ random, generations = 1 }) => !random || generations <= MAX_RANDOM_GENERATIONS,
      `a random board can be predicted for at most ${MAX_RANDOM_GENERATIONS} generations`,
    )
    .refine(({ random, board }) => !random || !board.rle, 'give "random" or the board\'s "rle", and not both'),
  answer: BOARD_ANSWER,
  markedBy: 'engine',
  feedback: 'withheld',
  layOut({ random: patch, generations = 1, ...variant }, way, random) {
    const board = turnedBoard(variant.board, way);
    const cells = patch ? drawCells(board, patch, generations, random) : board.cells;
    return { ...variant, generations, board: { ...board, cells } };
  },
  isRandom: ({ random }) => random !== undefined,
  startingAnswer: () => boardAnswer([]),
  drawing: { isUnique: true },
});

/** Draws again until the board is worth predicting: it changes, something lives, and all of it stays in the frame. */
function drawCells(
  { world, view }: TaskBoard,
  patch: { size: string; cells: number },
  generations: number,
  random: () => number,
): Pattern {
  for (let tries = 0; tries < RANDOM_TRIES; tries++) {
    const free = cellsIn(boxOf(patch.size));
    const drawn = Array.from({ length: Math.min(patch.cells, free.length) }, () =>
      free.splice(Math.floor(random() * free.length), 1),
    );
    const cells = placed(patternOf(drawn.flat()), view);
    const result = advanced(cells, generations, world);
    if (result.length > 0 && !samePattern(cells, result) && [...cells, ...result].every((cell) => contains(view, cell)))
      return cells;
  }
  throw new Refusal('No random board of this size changes and stays in its frame. Use more cells, or a larger board.');
}
