import { countOf, listOf, type Pattern, parseRleBody, sceneOf, step, without } from 'gliderbook/kit';

export const SIZE = [8, 8] as const;

export const TARGETS = {
  Block: centred('2o$2o!'),
  'One cell': centred('o!'),
  Beehive: centred('b2o$o2bo$b2o!'),
  Square: centred('3o$3o$3o!'),
};

export type TargetName = keyof typeof TARGETS;

function centred(rle: string): Pattern {
  return sceneOf(parseRleBody(rle), { size: SIZE }).cells;
}

export interface Attempt {
  readonly child: Pattern;
  readonly missing: Pattern;
  readonly extra: Pattern;
  readonly isParent: boolean;
}

export function tryParent(cells: Pattern, target: Pattern): Attempt {
  const child = step(cells);
  const [missing, extra] = [without(target, child), without(child, target)];
  return { child, missing, extra, isParent: missing.length + extra.length === 0 };
}

export function describeAttempt(cells: Pattern, { missing, extra, isParent }: Attempt): string {
  if (cells.length === 0) return 'Draw a board whose next generation fills the rings, and nothing else.';
  if (isParent) return `That is a parent, with ${countOf(cells.length, 'cell')}. Can you find a different one?`;
  const faults = [
    ...(missing.length > 0 ? [`${countOf(missing.length, 'cell')} missing`] : []),
    ...(extra.length > 0 ? [`${countOf(extra.length, 'cell')} too many`] : []),
  ];
  return `Not yet: the next generation has ${listOf(faults)}.`;
}
