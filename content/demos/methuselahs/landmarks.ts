import { countOf, type LibraryPattern } from 'gliderbook/kit';

export interface Landmark {
  readonly name: string;
  readonly generation: number;
  readonly remark: string;
}

/** The moments of a run that a pattern's file declares, in order. */
export function landmarksOf(pattern: LibraryPattern): Landmark[] {
  const cells = (count = 0): string => countOf(count, 'live cell');
  const declared: [string, number | undefined, string][] = [
    ['Start', 0, `The ${pattern.name} has ${cells(pattern.population)}.`],
    ['First glider', pattern.firstGliderGeneration, 'The first glider breaks free. Step on to see it go.'],
    ['Peak', pattern.peakGeneration, `The population is at its highest: ${cells(pattern.peakPopulation)}.`],
    ['Settled', pattern.lifespan, `Nothing new will happen from here on. There are ${cells(pattern.finalPopulation)}.`],
  ];
  return declared
    .flatMap(([name, generation, remark]) => (generation === undefined ? [] : [{ name, generation, remark }]))
    .sort((a, b) => a.generation - b.generation);
}

/** A round number a little past the lifespan, so that a plot shows the population lying flat. */
export function timelineFor(lifespan: number): number {
  return Math.ceil((lifespan * 1.05) / 100) * 100;
}
