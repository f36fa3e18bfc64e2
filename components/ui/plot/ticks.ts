/** The first of 1, 2, 5, 10, 20, 50 and so on, or of their tenths, that is at least `rough`. */
export function roundSpacing(rough: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  return magnitude * ([1, 2, 5].find((multiple) => multiple * magnitude >= rough) ?? 10);
}

/** Round whole numbers from 0 upwards, about `count` of them, the last at or above `max`. */
export function ticksTo(max: number, count: number): number[] {
  const spacing = roundSpacing(Math.max(1, max / count));
  return Array.from({ length: Math.max(1, Math.ceil(max / spacing)) + 1 }, (_, index) => index * spacing);
}
