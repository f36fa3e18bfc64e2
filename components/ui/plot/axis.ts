import { formatNumber } from '../../../src/words/numbers.ts';
import { roundSpacing } from './ticks.ts';

export interface Axis {
  readonly ticks: readonly number[];
  /** Where a value lies along the axis, from 0 to 100. */
  readonly percentOf: (value: number) => number;
}

/** About `count` round numbers over some values. With `snug`, the axis ends where the values do. */
export function axisOf(values: readonly number[], count: number, snug = false): Axis {
  const least = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  const greatest = values.reduce((a, b) => Math.max(a, b), least);
  const most = greatest > least ? greatest : least + (Math.abs(least) || 1);
  const spacing = roundSpacing(Math.max((most - least) / count, values.every(Number.isInteger) ? 1 : 1e-300));
  const [first, last] = [Math.floor(least / spacing), Math.ceil(most / spacing)];
  const all = Array.from(
    { length: Math.min(last - first, 2 * count) + 1 },
    (_, index) => (first + index) * spacing + 0,
  );
  const [from, to] = snug ? [least, most] : [first * spacing, last * spacing];
  return {
    ticks: [...new Set(all)].filter((tick) => tick >= from && tick <= to),
    percentOf: (value) => (100 * (value - from)) / (to - from || 1),
  };
}

/** A number as an axis or a bar shows it: short, and free of rounding's dust. */
export function figureOf(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e12 || (size > 0 && size < 1e-3)) return Number(value.toPrecision(4)).toExponential().replace('e+', 'e');
  return size < 1 ? String(Number(value.toPrecision(4))).replace('-', '−') : formatNumber(value);
}
