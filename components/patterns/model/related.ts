import type { LibraryPattern } from '../../../src/course/library.ts';
import { categoryOf, patternsIn } from './categories.ts';
import { readDescription } from './description.ts';

const MOST_RELATED = 6;

/** Finds where to go next: what a description names, then what names the pattern, then its neighbours in the category. */
export function relatedFinder(library: readonly LibraryPattern[]): (pattern: LibraryPattern) => LibraryPattern[] {
  const named = new Map(
    library.map((each) => [each, readDescription(each, library).flatMap(({ about }) => about ?? [])]),
  );
  return (pattern) => {
    const category = patternsIn(categoryOf(pattern), library);
    const distance = (other: LibraryPattern): number => Math.abs(category.indexOf(other) - category.indexOf(pattern));
    const related = new Set([
      ...(named.get(pattern) ?? []),
      ...library.filter((other) => named.get(other)?.includes(pattern)).slice(0, MOST_RELATED / 2),
      ...category.toSorted((a, b) => distance(a) - distance(b)),
    ]);
    related.delete(pattern);
    return [...related].slice(0, MOST_RELATED);
  };
}
