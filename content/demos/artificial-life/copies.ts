import {
  boundsOf,
  generationsOf,
  type Pattern,
  samePattern,
  translate,
  union,
  type World,
  without,
} from 'gliderbook/kit';

/** A generation that is nothing but whole copies of the start. */
export interface Brood {
  readonly generation: number;
  /** How far each copy lies down the diagonal from the start, in cells. */
  readonly shifts: readonly number[];
}

/** Runs a pattern to generation `last`, and lists the generations that are only copies of it along its diagonal. */
export function broodsOf(start: Pattern, world: World, last: number): Brood[] {
  return generationsOf(start, last + 1, world).flatMap((cells, generation) => {
    const [from, now] = [boundsOf(start), boundsOf(cells)];
    if (!from || !now) return [];
    const copyAt = (shift: number): Pattern => translate(start, shift, shift);
    const places = Array.from({ length: now.width }, (_, column) => now.x + column - from.x);
    const shifts = places.filter((shift) => without(copyAt(shift), cells).length === 0);
    return samePattern(union(...shifts.map(copyAt)), cells) ? [{ generation, shifts }] : [];
  });
}
