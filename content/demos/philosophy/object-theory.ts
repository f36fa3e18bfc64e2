import { type Pattern, translate, union } from 'gliderbook/kit';

/** All that the object theory knows of one object: a period's worth of shapes, and how far it shifts in that time. */
export interface KnownObject {
  readonly phases: readonly Pattern[];
  readonly dx: number;
  readonly dy: number;
}

/** Where each object would be if it were alone. It applies no rule, and visits no generation on the way. */
export function placeObjects(objects: readonly KnownObject[], generation: number): Pattern[] {
  return objects.map(({ phases, dx, dy }) => {
    const laps = Math.floor(generation / phases.length);
    return translate(phases[generation % phases.length] as Pattern, laps * dx, laps * dy);
  });
}

export function forecast(objects: readonly KnownObject[], generation: number): Pattern {
  return union(...placeObjects(objects, generation));
}
