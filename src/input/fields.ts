import { z } from 'zod';
import { Refusal } from '../life/errors.ts';

/** What goes into a route, an anchor or a file's name. */
export const idSchema = z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'use lower-case letters, digits and hyphens');

/** A text field that one of our readers turns into a value. The reader's refusal becomes the field's error. */
export function readBy<Value>(read: (text: string) => Value): z.ZodType<Value, string> {
  return z.string().transform((text, context) => {
    try {
      return read(text);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      context.addIssue(error.message);
      return z.NEVER;
    }
  });
}

/** The same, but the field stays as it was written. */
export function acceptedBy(read: (text: string) => unknown): z.ZodType<string, string> {
  return readBy((text) => {
    read(text);
    return text;
  });
}

/** A field that lists names with spaces between them, as in `show="counts changes"`. */
export function wordList<Word extends string>(word: z.ZodType<Word, string>): z.ZodType<Word[], string> {
  return z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(word));
}
