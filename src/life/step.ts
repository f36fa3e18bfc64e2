import { CellMap, cellSet } from './cell-map.ts';
import { type Pattern, patternOf } from './pattern.ts';
import { livesOn } from './rule.ts';
import { type Edges, LIFE_ON_PLANE, neighboursOf, type World } from './world.ts';

/** The reference stepper: the next generation, in the words of the rules. Every other stepper is held to it. */
export function step(pattern: Pattern, { rule, edges }: World = LIFE_ON_PLANE): Pattern {
  const live = cellSet(pattern);
  const next = countNeighbours(pattern, edges)
    .entries()
    .filter(([cell, neighbours]) => livesOn(rule, live.has(cell), neighbours));
  return patternOf(next.map(([cell]) => cell));
}

/** The number of live neighbours of every cell that is live or next to a live one. No other cell can change. */
export function countNeighbours(pattern: Pattern, edges: Edges): CellMap<number> {
  const counts = new CellMap<number>();
  for (const cell of pattern) counts.set(cell, 0);
  for (const cell of pattern) {
    for (const neighbour of neighboursOf(cell, edges)) counts.set(neighbour, (counts.get(neighbour) ?? 0) + 1);
  }
  return counts;
}

/** The pattern some generations later. For short runs: a long one belongs in a `Runner`, which can be stopped. */
export function after(pattern: Pattern, generations: number, world: World = LIFE_ON_PLANE): Pattern {
  let current = pattern;
  for (let done = 0; done < generations; done++) current = step(current, world);
  return current;
}

/** The first `count` generations, from the pattern itself on. `next` may be a quicker stepper. */
export function generationsOf(
  pattern: Pattern,
  count: number,
  world: World = LIFE_ON_PLANE,
  next: (pattern: Pattern, world: World) => Pattern = step,
): Pattern[] {
  const generations = [pattern];
  while (generations.length < count) generations.push(next(generations.at(-1) as Pattern, world));
  return generations.slice(0, count);
}
