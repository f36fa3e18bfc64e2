import { z } from 'zod';

export const MAX_TEXT_LENGTH = 50_000;
export const MAX_CODE_LENGTH = 20_000;
const MAX_RLE_LENGTH = 50_000;

const coordinate = z.int().min(-1_000_000).max(1_000_000);

/** The shapes of an answer. Other fields, such as a score, are dropped. */
export const ANSWER_SCHEMAS = {
  board: z.object({ rle: z.string().max(MAX_RLE_LENGTH), x: coordinate.optional(), y: coordinate.optional() }),
  classification: z
    .object({ kind: z.string().max(40), period: z.int(), dx: z.int(), dy: z.int() })
    .partial()
    .refine((fields) => Object.keys(fields).length > 0, 'give a kind, a period or a shift'),
  choice: z.object({ choice: z.int().min(0) }),
  rule: z.object({ rule: z.string().max(100) }),
  text: z.object({ text: z.string().max(MAX_TEXT_LENGTH) }),
  code: z.object({ code: z.string().max(MAX_CODE_LENGTH) }),
};
