import { z } from 'zod';
import { parsePlace } from '../../../input/geometry.ts';
import { orientBox } from '../../../life/symmetry.ts';
import { countOf } from '../../../words/numbers.ts';
import { BOARD_ANSWER, boardAnswer } from '../../answer.ts';
import { requireSchema } from '../../require-schema.ts';
import { board, drawn, place, size } from '../fields.ts';
import { boxOf, turnedDrawing } from '../frame.ts';
import { defineKind } from '../kind.ts';

export const complete = defineKind({
  label: 'Complete',
  schema: z.strictObject({
    kind: z.literal('complete'),
    ...drawn,
    board,
    region: z.strictObject({ size, at: place }).optional(),
    changes: z.int().min(1),
    require: requireSchema,
  }),
  answer: BOARD_ANSWER,
  markedBy: 'engine',
  feedback: 'instant',
  layOut({ region, ...variant }, way) {
    const frame = boxOf(variant.board.size);
    const box = region ? { ...boxOf(region.size), ...parsePlace(region.at) } : frame;
    return { ...variant, ...turnedDrawing(variant, way), region: orientBox(box, frame, way) };
  },
  startingAnswer: ({ board }) => boardAnswer(board.cells),
  brief: ({ changes }) => [`you change at most ${countOf(changes, 'cell')}, in the marked region`],
  // Not its objects: a piece of a damaged pattern is a blinker only by chance.
  drawing: { addsTo: 'pattern' },
});
