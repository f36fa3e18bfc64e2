import {
  after,
  type Box,
  boundsOf,
  type Cell,
  countOf,
  describeHeading,
  type LifeObject,
  middleOf,
  translate,
} from 'gliderbook/kit';

/** An object of a settled pattern, some generations on. Nothing will touch it again, so it can be run alone. */
export function objectAfter(object: LifeObject, generations: number): LifeObject {
  const laps = Math.floor(generations / object.period);
  const cells = translate(after(object.cells, generations % object.period), laps * object.dx, laps * object.dy);
  return { ...object, cells };
}

export function middleOfObject({ cells }: LifeObject): Cell {
  return middleOf(boundsOf(cells) as Box);
}

/** The objects by name, the commonest first. */
export function groupedByName(objects: readonly LifeObject[]): [LifeObject, ...LifeObject[]][] {
  return objects
    .filter((object, index) => objects.findIndex(({ name }) => name === object.name) === index)
    .map((first) => objects.filter(({ name }) => name === first.name) as [LifeObject, ...LifeObject[]])
    .sort((a, b) => b.length - a.length);
}

/** What an object is, and how far it lies from the place where the pattern began, in a king's moves. */
export function describeFind(object: LifeObject, birthplace: Cell): string {
  const { x, y } = middleOfObject(object);
  const distance = countOf(Math.round(Math.max(Math.abs(x - birthplace.x), Math.abs(y - birthplace.y))), 'cell');
  const kind = {
    'still-life': 'a still life',
    oscillator: `an oscillator of period ${object.period}`,
    spaceship: `a spaceship heading ${describeHeading(object.dx, object.dy)}`,
  }[object.kind];
  return `${kind}. When the pattern settled, it was ${distance} from the starting place`;
}
