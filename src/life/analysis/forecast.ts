import type { Packed } from '../list/packed.ts';
import { cellsAt, type Film, phaseAt, shiftAt } from './track.ts';

/** What the pattern would be at any generation if some tracks each ran alone. */
export class Forecast {
  /** Tracks of one period and shift are kept as one, so that thousands of blocks are compared in a single pass. */
  readonly #layers: Film[];

  constructor(tracks: readonly Film[]) {
    const alike = new Map<string, Film[]>();
    for (const track of tracks) {
      const motion = `${track.period} ${track.dx} ${track.dy}`;
      if (!alike.get(motion)?.push(track)) alike.set(motion, [track]);
    }
    this.#layers = [...alike.values()].map((members) => {
      const first = members[0] as Film;
      if (members.length === 1) return first;
      return { ...first, phases: first.phases.map((_, age) => cellsAt(members, first.start + age)) };
    });
  }

  populationAt(generation: number): number {
    return this.#layers.reduce((sum, layer) => sum + phaseAt(layer, generation).length, 0);
  }

  /** Whether some cells are exactly the forecast at a generation, with no two tracks on one cell. */
  matches(cells: Packed, generation: number): boolean {
    if (cells.length !== this.populationAt(generation)) return false;
    const claimed = new Uint8Array(cells.length);
    for (const layer of this.#layers) {
      const [phase, shift] = [phaseAt(layer, generation), shiftAt(layer, generation)];
      let index = 0;
      for (let member = 0; member < phase.length; member++) {
        const key = (phase[member] as number) + shift;
        while (index < cells.length && (cells[index] as number) < key) index++;
        if (cells[index] !== key || claimed[index]) return false;
        claimed[index] = 1;
      }
    }
    return true;
  }
}
