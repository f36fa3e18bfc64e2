import { z } from 'zod';
import { BOARD_ANSWER, boardAnswer } from '../../answer.ts';
import { requireSchema } from '../../require-schema.ts';
import { board, drawn } from '../fields.ts';
import { turnedDrawing } from '../frame.ts';
import { defineKind } from '../kind.ts';

export const build = defineKind({
  label: 'Build',
  schema: z.strictObject({
    kind: z.literal('build'),
    ...drawn,
    board: board.omit({ rle: true, at: true }).optional(),
    require: requireSchema,
  }),
  answer: BOARD_ANSWER,
  markedBy: 'engine',
  feedback: 'instant',
  layOut: (variant, way) => ({ ...variant, ...turnedDrawing(variant, way) }),
  startingAnswer: () => boardAnswer([]),
  drawing: { isMovable: true },
});
