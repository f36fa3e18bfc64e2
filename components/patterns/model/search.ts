import type { LibraryPattern } from '../../../src/course/library.ts';
import { nameKey } from '../../../src/words/names.ts';

/** The fields of the index's form, which are also the parameters of its address. */
export const FILTERS = ['q', 'kind', 'period', 'size'] as const;

/** An empty field lets every pattern through. */
export type Query = Partial<Record<(typeof FILTERS)[number], string>>;

/** What the index knows of a pattern, as the `data-` attributes of its card. */
export type Listing = Partial<Record<'words' | 'kind' | 'period' | 'cells', string>>;

/** Ranges of population. */
export const SIZES = [
  { value: '1-10', label: 'Up to 10 cells' },
  { value: '11-25', label: '11 to 25 cells' },
  { value: '26-50', label: '26 to 50 cells' },
  { value: '51-', label: 'Over 50 cells' },
] as const;

/** A still life need not declare its period. */
export function periodOf({ kind, period }: LibraryPattern): number | undefined {
  return kind === 'still-life' ? 1 : period;
}

export function searchWordsOf({ id, name, otherNames = [], discoverer, year }: LibraryPattern): string {
  return [...new Set(nameKey([id, name, ...otherNames, discoverer, year].join(' ')).split(' '))].join(' ');
}

export function matches({ words = '', ...listing }: Listing, { q = '', kind, period, size }: Query): boolean {
  const [least, most] = (size ?? '').split('-');
  const cells = Number(listing.cells);
  // Without its last s, "gliders" finds the glider, and "Gosper's" finds Gosper.
  const sought = nameKey(q)
    .split(' ')
    .map((word) => word.replace(/(?<=...)s$/, ''));
  return (
    sought.every((word) => words.includes(word)) &&
    (!kind || kind === listing.kind) &&
    (!period || period === listing.period) &&
    cells >= Number(least) &&
    (!most || cells <= Number(most))
  );
}
