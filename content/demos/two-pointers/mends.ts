import { highlightedLines, type Listing } from 'gliderbook/kit';
import { zerosLast } from '../stepper/programs/arrays.ts';

/** The source with one line put in, and how it then fares. */
export interface Mend {
  /** The line that the new one follows. */
  readonly after: number;
  readonly listing: Listing;
  readonly tried: number;
  readonly failed: number;
  /** The shortest array on which it goes wrong. */
  readonly example?: { given: number[]; got: number[]; wanted: number[] };
}

/** Every array over 0, 1 and 2 up to a length, the shortest first. */
function smallArrays(longest: number): number[][] {
  const arrays: number[][] = [[]];
  for (const each of arrays) if (each.length < longest) arrays.push([...each, 0], [...each, 1], [...each, 2]);
  return arrays;
}

/** Puts a statement after each line of a Move Zeroes' loop in turn, and runs the result. For build time only. */
export function mendsOf(listing: Listing, statement: string): Mend[] {
  const lines = listing.map((tokens) => tokens.map(({ text }) => text).join(''));
  const arrays = smallArrays(6);
  const loopStart = lines.findIndex((line) => line.includes('for ('));
  // The last two lines close the loop and the function.
  return lines.slice(loopStart, -2).map((line, index) => {
    const after = loopStart + index + 1;
    const indent = ' '.repeat(line.search(/\S/) + (line.endsWith('{') ? 2 : 0));
    const source = lines.toSpliced(after, 0, indent + statement).join('\n');
    const moveZeroes = new Function(`return ${source}`)() as (nums: number[]) => void;
    const failures = arrays.flatMap((given) => {
      const [got, wanted] = [[...given], zerosLast(given)];
      moveZeroes(got);
      return String(got) === String(wanted) ? [] : [{ given, got, wanted }];
    });
    return {
      after,
      listing: highlightedLines(source),
      tried: arrays.length,
      failed: failures.length,
      example: failures[0],
    };
  });
}
