import type { Pattern } from 'gliderbook/kit';

/** Each stepper in the race, with its name. */
export const RACERS = {
  copy: 'Second board',
  set: 'Set',
  table: 'Table',
  board: 'Words',
  tiles: 'Tiles',
  hashlife: 'HashLife',
} as const;

export type Racer = keyof typeof RACERS;

/** `side` is that of the board for steppers that need one. No live cell reaches its edge, so all must agree. */
export const COURSES = {
  soup: { name: 'Soup', side: 512, generations: 128 },
  methuselah: { name: 'R-pentomino', side: 512, generations: 1024 },
  gun: { name: 'Gun', side: 2112, generations: 8192 },
} as const;

export type Course = keyof typeof COURSES;

export type RacePatterns = Record<Exclude<Course, 'soup'>, Pattern>;

export interface Result {
  /** Short of the finish if time ran out. */
  readonly reached: number;
  readonly perSecond: number;
  /** The stepper that was run as far, and whether it had the very same cells. */
  readonly checkedBy: Racer;
  readonly agrees: boolean;
}
