import { z } from 'zod';
import { BOARD_ANSWER, boardAnswer } from '../../answer.ts';
import { board, drawn } from '../fields.ts';
import { turnedDrawing } from '../frame.ts';
import { defineKind } from '../kind.ts';

/** The board's cells are the target. */
export const reverse = defineKind({
  label: 'Reverse',
  schema: z.strictObject({ kind: z.literal('reverse'), ...drawn, board }),
  answer: BOARD_ANSWER,
  markedBy: 'engine',
  feedback: 'instant',
  layOut: (variant, way) => ({ ...variant, ...turnedDrawing(variant, way) }),
  startingAnswer: () => boardAnswer([]),
  drawing: { whyShared: 'They found the same predecessor, out of many.' },
});
