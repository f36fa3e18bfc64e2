import { type Pattern, patternOf } from '../pattern.ts';
import type { Edges } from '../world.ts';

const MOST_CUTS = 4;

/** Lays a torus's cells on the plane, cutting along its widest empty bands. No other cut leaves a smaller box. */
export function unwrapped(pattern: Pattern, edges: Edges): Pattern {
  return unwrappings(pattern, edges).next().value ?? pattern;
}

/** The same, and then the cuts along the next widest bands, for an object that is mostly gaps and fills its torus. */
export function* unwrappings(pattern: Pattern, edges: Edges): Generator<Pattern, void> {
  if (edges.kind !== 'wrap') return yield pattern;
  const { width, height } = edges.board;
  const [columns, rows] = [pattern.map(({ x }) => x), pattern.map(({ y }) => y)];
  for (const left of afterWidestGaps(columns, width)) {
    for (const top of afterWidestGaps(rows, height)) {
      yield patternOf(pattern.map(({ x, y }) => ({ x: x < left ? x + width : x, y: y < top ? y + height : y })));
    }
  }
}

function afterWidestGaps(positions: number[], size: number): number[] {
  const sorted = [...new Set(positions)].sort((a, b) => a - b);
  return sorted
    .map((position, index) => ({ position, gap: position - (sorted[index - 1] ?? (sorted.at(-1) as number) - size) }))
    .sort((a, b) => b.gap - a.gap)
    .filter(({ gap }, rank) => rank === 0 || (gap > 1 && rank < MOST_CUTS))
    .map(({ position }) => position);
}
