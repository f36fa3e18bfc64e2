import { z } from 'zod';
import { countOf } from '../../../words/numbers.ts';
import { BOARD_ANSWER, boardAnswer } from '../../answer.ts';
import { requireSchema } from '../../require-schema.ts';
import { board, drawn } from '../fields.ts';
import { turnedDrawing } from '../frame.ts';
import { defineKind } from '../kind.ts';

export const collide = defineKind({
  label: 'Collide',
  schema: z.strictObject({
    kind: z.literal('collide'),
    ...drawn,
    board: board.omit({ edges: true, rule: true }).optional(),
    gliders: z.int().min(1).max(8),
    require: requireSchema,
  }),
  answer: BOARD_ANSWER,
  markedBy: 'engine',
  feedback: 'instant',
  layOut: (variant, way) => ({ ...variant, ...turnedDrawing(variant, way) }),
  startingAnswer: ({ board }) => boardAnswer(board.cells),
  brief: ({ gliders }) => [`you add at most ${countOf(gliders, 'glider')}`],
  drawing: { addsTo: 'objects' },
});
