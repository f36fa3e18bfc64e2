import type { LibraryPattern } from '../../../src/course/library.ts';
import type { PatternKind } from '../../../src/course/pattern-schema.ts';

/** A part of the library's index. Its id is the `kind` in the page's address. */
export interface Category {
  readonly id: Exclude<PatternKind, 'dies'>;
  readonly title: string;
  readonly summary: string;
}

export const CATEGORIES: readonly Category[] = [
  { id: 'still-life', title: 'Still lifes', summary: 'Nothing is born and nothing dies.' },
  { id: 'oscillator', title: 'Oscillators', summary: 'They come back to the same cells, in the same place.' },
  { id: 'spaceship', title: 'Spaceships', summary: 'They come back to the same shape, somewhere else.' },
  {
    id: 'settles',
    title: 'Methuselahs and seeds',
    summary: 'They settle or vanish in the end, some after a long life.',
  },
  { id: 'gun', title: 'Guns', summary: 'They stay in place, and send out spaceships for ever.' },
  { id: 'puffer', title: 'Puffers', summary: 'They travel, and leave a trail.' },
  { id: 'growth', title: 'Endless growth', summary: 'More ways for a population to rise without limit.' },
  { id: 'other', title: 'Curiosities', summary: 'Each is remarkable in a way of its own.' },
];

export function categoryOf({ kind }: LibraryPattern): Category {
  return CATEGORIES.find(({ id }) => id === (kind === 'dies' ? 'settles' : kind)) as Category;
}

/** The patterns in a category, from the simplest: by period or lifespan, and then by population. */
export function patternsIn(category: Category, library: readonly LibraryPattern[]): LibraryPattern[] {
  const duration = ({ period, lifespan }: LibraryPattern): number => period ?? lifespan ?? 1;
  return library
    .filter((pattern) => categoryOf(pattern) === category)
    .sort((a, b) => duration(a) - duration(b) || a.population - b.population || a.name.localeCompare(b.name, 'en'));
}
