import { type Estimate, meanOf } from './estimate.ts';

/** Cells along each side of the torus. */
export const TORUS_SIDE = 256;

/** The starting densities, from empty to full in steps of 5%. One round runs a board at each. */
export const STARTS: readonly number[] = Array.from({ length: 21 }, (_, step) => step / 20);

/** The generations at which each board's density is read. */
export const READINGS = [100, 1000, 10_000] as const;

/** Fewer boards than this can agree by luck, and give a bar that is far too short. */
const FEWEST_FOR_A_BAR = 10;

export type Reading = (typeof READINGS)[number];

export type BoardResult = Readonly<Record<Reading, number>>;

/** The starting density of a board, by its place in the order of running. */
export function startOf(index: number): number {
  return STARTS[index % STARTS.length] as number;
}

/** The mean density at a generation, over the boards whose starting densities lie in a range. */
export function meanOver(boards: readonly BoardResult[], reading: Reading, from: number, to: number): Estimate | null {
  const chosen = boards.filter((_, index) => startOf(index) >= from && startOf(index) <= to);
  const mean = meanOf(chosen.map((board) => board[reading]));
  return mean && chosen.length < FEWEST_FOR_A_BAR ? { ...mean, margin: null } : mean;
}

/** The mean density at a generation, for each starting density. */
export function curveOf(boards: readonly BoardResult[], reading: Reading): [start: number, mean: Estimate | null][] {
  return STARTS.map((start) => [start, meanOver(boards, reading, start, start)]);
}
