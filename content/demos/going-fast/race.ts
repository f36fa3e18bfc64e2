import { type Pattern, samePattern, soup, translate } from 'gliderbook/kit';
import { COURSES, type Course, type RacePatterns, type Racer, type Result } from './entries.ts';
import { type Ready, readied } from './racers.ts';

const MOST_RUNS = 15;
/** A browser's clock may not tick at all in a very short run. */
const SHORTEST_MS = 0.1;

export function startOf(course: Course, patterns: RacePatterns): Pattern {
  if (course === 'soup') return soup({ x: 64, y: 64, width: 384, height: 384 }, 1, 0.35);
  return course === 'gun' ? translate(patterns.gun, 8, 8) : translate(patterns.methuselah, 240, 250);
}

/** Runs to the finish or the deadline, but at least one generation, and says how far it went. */
export function runTo(ready: Ready, generations: number, deadlineMs = Infinity): number {
  let reached = 0;
  while (reached < generations && performance.now() < deadlineMs) {
    reached += ready.run(generations - reached, deadlineMs);
  }
  while (reached === 0) reached = ready.run(1, Infinity);
  return reached;
}

/**
 * Times one stepper on one course. While time allows it starts afresh and runs again, and the median pace counts.
 * Then another stepper is taken as far as its first run went, and their cells are compared.
 */
export function race(racer: Racer, course: Course, patterns: RacePatterns, allowedMs = 1000, ready = readied): Result {
  const { side, generations } = COURSES[course];
  const start = startOf(course, patterns);
  const paces: number[] = [];
  let first: { reached: number; cells: Pattern } | undefined;
  const endMs = performance.now() + allowedMs;
  let tookMs = 0;
  do {
    const stepper = ready(racer, start, side);
    const startMs = performance.now();
    const reached = runTo(stepper, generations, startMs + allowedMs);
    tookMs = Math.max(SHORTEST_MS, performance.now() - startMs);
    paces.push((1000 * reached) / tookMs);
    first ??= { reached, cells: stepper.cells() };
  } while (paces.length < MOST_RUNS && performance.now() + tookMs < endMs);

  const checkedBy = racer === 'tiles' ? 'hashlife' : 'tiles';
  const checker = ready(checkedBy, start, side);
  runTo(checker, first.reached);
  const perSecond = paces.sort((a, b) => a - b)[paces.length >> 1] as number;
  return { reached: first.reached, perSecond, checkedBy, agrees: samePattern(first.cells, checker.cells()) };
}
