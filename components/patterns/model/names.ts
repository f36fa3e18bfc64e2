import type { LibraryPattern } from '../../../src/course/library.ts';
import { nameKey } from '../../../src/words/names.ts';

/** All that prose may call a pattern: its names, without any remark in brackets, and their plurals. */
export function namesOf({ name, otherNames = [] }: LibraryPattern): string[] {
  return [name.replace(/ \(.*\)$/, ''), ...otherNames].flatMap((each) => [each, `${each}s`, `${each}es`]);
}

export function patternCalled(name: string, library: readonly LibraryPattern[]): LibraryPattern | undefined {
  const key = nameKey(name);
  return (
    library.find((pattern) => pattern.name === name) ??
    library.find((pattern) => namesOf(pattern).some((each) => nameKey(each) === key))
  );
}

const spaced = (text: string): string => ` ${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ')} `;

/** Finds the patterns that a text names. The longest name wins, so "R-pentomino" is no mention of a "pentomino". */
export function nameFinder(library: readonly LibraryPattern[]): (text: string) => LibraryPattern[] {
  const names = library
    .flatMap((pattern) => namesOf(pattern).map((name) => ({ pattern, phrase: spaced(name) })))
    .sort((a, b) => b.phrase.length - a.phrase.length);
  return (text) => {
    let rest = spaced(text);
    return names.flatMap(({ pattern, phrase }) => {
      if (!rest.includes(phrase)) return [];
      rest = rest.replaceAll(phrase, ' | ');
      return [pattern];
    });
  };
}
