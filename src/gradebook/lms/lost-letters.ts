import { decodeText, LOST_LETTER, losesLetters } from '../../input/text.ts';
import { Refusal } from '../../life/errors.ts';

const BEYOND_ASCII = /\P{ASCII}/gu;

export const SAVE_AS_UTF8 = 'Save it as "CSV UTF-8" or as .xlsx, and try again.';

/**
 * Excel's plain "CSV" is in a code page that the file does not name, and we do not guess it. Every letter beyond
 * ASCII is then taken for lost, even where its bytes happen to be sound UTF-8.
 */
export function textOf(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  return losesLetters(bytes) ? text.replace(BEYOND_ASCII, LOST_LETTER) : text;
}

export function isGarbled(text: string): boolean {
  return text.includes(LOST_LETTER);
}

/** What a garbled text and its original have in common. */
export function asciiOf(text: string): string {
  return text.normalize('NFC').replace(BEYOND_ASCII, '');
}

/** Refuses a cell that marking needs, if it has lost a letter. `what` is its kind, as in "the id". */
export function requireLegible(cell: string, what: string): void {
  if (!isGarbled(cell)) return;
  const shown = cell.replaceAll(LOST_LETTER, '?');
  throw new Refusal(`it is not plain text in UTF-8, so ${what} "${shown}" cannot be read. ${SAVE_AS_UTF8}`);
}
