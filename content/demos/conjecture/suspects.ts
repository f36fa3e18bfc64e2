import { type Framing, type LibraryPattern, type Scene, sceneOf } from 'gliderbook/kit';

export interface Suspect {
  readonly scene: Scene;
  /** Generations a second. */
  readonly speed: number;
  readonly refutes: boolean;
  readonly reason: string;
}

/** Every view is 16 by 9, so that the figure keeps its size as the reader switches between them. */
const LINE_UP: readonly (Framing & { id: string; speed: number })[] = [
  { id: 'twin-bees-shuttle', size: [48, 27], speed: 15 },
  { id: 'glider', size: [48, 27], at: { x: 12, y: 2 }, speed: 15 },
  { id: 'gosper-glider-gun', size: [64, 36], at: { x: 6, y: 2 }, speed: 30 },
  { id: 'r-pentomino', size: [144, 81], at: { x: 64, y: 38 }, speed: 60 },
  { id: 'blinker-puffer', size: [96, 54], at: { x: 80, y: 18 }, speed: 15 },
];

export function suspectsFrom(find: (id: string) => LibraryPattern): Suspect[] {
  return LINE_UP.map(({ id, speed, ...framing }) => {
    const pattern = find(id);
    return { scene: sceneOf(pattern, framing), speed, ...caseOf(pattern) };
  });
}

/** Whether a pattern refutes the conjecture, and why, from the claims that the build has proved of it. */
function caseOf(pattern: LibraryPattern): Pick<Suspect, 'refutes' | 'reason'> {
  const { name, period } = pattern;
  const bounded = (reason: string): Pick<Suspect, 'refutes' | 'reason'> => ({ refutes: false, reason });
  switch (pattern.kind) {
    case 'spaceship':
      return bounded(
        `The ${name} travels for ever, but every ${period} generations it is back to ${pattern.population} cells. Going far is not growing.`,
      );
    case 'oscillator':
      return bounded(
        `The ${name} is busy, but it repeats every ${period} generations, and so does its population. It never beats its first peak.`,
      );
    case 'settles':
      return bounded(
        `The ${name} swells to ${pattern.peakPopulation} cells, but at generation ${pattern.lifespan} it settles with ${pattern.finalPopulation}, and never grows again.`,
      );
    case 'gun':
      return {
        refutes: true,
        reason: `The ${name} adds a glider every ${period} generations, and none is ever lost. Its population passes any number you name.`,
      };
    case 'puffer':
      return {
        refutes: true,
        reason: `The ${name} moves on, and every ${period} generations adds to a trail that never fades. Its population passes any number you name.`,
      };
    default:
      throw new Error(`There is no verdict for a pattern of kind "${pattern.kind}".`);
  }
}
