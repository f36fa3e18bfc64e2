import { cleanId } from '../../exercises/seed.ts';

/**
 * An id whatever its case, in any alphabet: İPEK and ipek, ΟΔΥΣ4 and οδυσ4, STRASSE and straße. It is for matching
 * alone. Variants follow `foldId`, which can never change.
 */
export function caselessId(id: string): string {
  return cleanId(id).normalize('NFKC').toLowerCase().toUpperCase().replaceAll('I\u0307', 'I').normalize('NFC');
}

/** The same, without the leading zeros that a spreadsheet drops. */
export function looseId(id: string): string {
  return caselessId(id).replace(/^0+(?=.)/, '');
}
