import { z } from 'zod';
import { acceptedBy } from '../../../input/fields.ts';
import { parseRule } from '../../../life/rule.ts';
import { excerptOf } from '../../../words/excerpt.ts';
import { board, cells, common, examples } from '../fields.ts';
import { turnedBoard, turnedCells } from '../frame.ts';
import { defineKind } from '../kind.ts';

const answer = z.object({ rule: z.string().max(100) });

export const rule = defineKind({
  label: 'Find the rule',
  schema: z.strictObject({
    kind: z.literal('rule'),
    ...common,
    ...examples(answer),
    board: board.pick({ size: true, edges: true }),
    evidence: z
      .array(z.strictObject({ before: cells, after: cells }))
      .min(1)
      .max(6),
  }),
  answer: {
    schema: answer,
    saved: z.object({ rule: answer.shape.rule.pipe(acceptedBy(parseRule)) }),
    gist: ({ rule }) => (typeof rule === 'string' ? `the rule ${excerptOf(rule)}` : undefined),
  },
  markedBy: 'engine',
  feedback: 'instant',
  layOut: ({ board, evidence, ...variant }, way) => ({
    ...variant,
    board: turnedBoard(board, way),
    evidence: evidence.map(({ before, after }) => ({
      before: turnedCells(before, board, way),
      after: turnedCells(after, board, way),
    })),
  }),
  startingAnswer: () => ({ rule: 'B/S' }),
});
