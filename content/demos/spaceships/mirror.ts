import { atOrigin, orient, type Pattern, samePattern } from 'gliderbook/kit';

export type Side = 'as drawn' | 'flipped over';

/** A tracing of a pattern, at the origin. Flipping it swaps rows for columns, as a mirror on the diagonal would. */
export function tracingOf(pattern: Pattern, side: Side): Pattern {
  return orient(pattern, side === 'as drawn' ? 'none' : 'flip-diagonal');
}

/** Whether the tracing can be slid onto the cells so that it covers them exactly. */
export function fits(tracing: Pattern, cells: Pattern): boolean {
  return samePattern(tracing, atOrigin(cells));
}
