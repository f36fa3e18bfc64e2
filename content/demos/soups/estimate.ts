/** A measured value, and the length of its error bar on each side: two standard errors. */
export interface Estimate {
  readonly value: number;
  /** Null where the trials are too few to show any spread. */
  readonly margin: number | null;
}

/** What one trial adds above and below the line of a fraction. */
export type Portion = readonly [part: number, whole: number];

export function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/**
 * The sum of the parts over the sum of the wholes. The margin comes from how the trials differ, and not from the
 * number of objects: those of one soup arrive in families, so they are not independent draws.
 */
export function ratioOf(trials: readonly Portion[]): Estimate | null {
  const total = sumOf(trials.map(([, whole]) => whole));
  if (total === 0) return null;
  const value = sumOf(trials.map(([part]) => part)) / total;
  const squares = sumOf(trials.map(([part, whole]) => (part - value * whole) ** 2));
  const count = trials.length;
  return { value, margin: count < 2 || value === 0 ? null : (2 * Math.sqrt((squares * count) / (count - 1))) / total };
}

export function meanOf(values: readonly number[]): Estimate | null {
  return ratioOf(values.map((value) => [value, 1]));
}

export function reaches({ value, margin }: Estimate, target: number): boolean {
  return margin !== null && Math.abs(value - target) <= margin;
}

/** "30.9%", with a second decimal below 4%. */
export function inPercent(value: number): string {
  return `${(100 * value).toFixed(decimalsFor(value))}%`;
}

/** "30.9 ± 1.2%", or a question mark for what has not been measured. */
export function describeEstimate(estimate: Estimate | null): string {
  if (!estimate) return '?';
  const { value, margin } = estimate;
  if (margin === null) return inPercent(value);
  return `${[value, margin].map((each) => (100 * each).toFixed(decimalsFor(value))).join(' ± ')}%`;
}

function decimalsFor(value: number): number {
  return value < 0.04 ? 2 : 1;
}
