import { type Box, type Cell, contains, type Pattern, without } from 'gliderbook/kit';

export type Bit = 0 | 1;

/** A gun and the path of its gliders. Places are points in cell units, and need not be whole. */
export interface Stream {
  /** An input's letter, or "Supply" for a gun that is always on. */
  readonly name: string;
  readonly labelAt: Cell;
  readonly from: Cell;
  readonly to: Cell;
  /** For an input: the eater that holds it at 0. */
  readonly stopper?: Pattern;
}

/** A logic gate as a Life pattern. It holds no truth table: that comes only from running the cells. */
export interface Gate {
  /** The machine in full swing, with every input at 0. */
  readonly cells: Pattern;
  /** The inputs come in the order of their letters. */
  readonly streams: readonly Stream[];
  /** Where streams cross, in the order in which the supply comes to them. */
  readonly meetings: readonly Cell[];
  /** A stretch of the last stream, longer than the gap between two gliders. */
  readonly output: Box;
  readonly view: Box;
  /** By this generation, a change of input has reached the output. */
  readonly settledBy: number;
}

export function inputsOf(gate: Gate): Stream[] {
  return gate.streams.filter(({ stopper }) => stopper);
}

/** Generation 0 for some inputs: each 1 lifts a stopper off the board. */
export function startOf(gate: Gate, bits: readonly Bit[]): Pattern {
  const lifted = inputsOf(gate).flatMap(({ stopper = [] }, index) => (bits[index] ? stopper : []));
  return without(gate.cells, lifted);
}

export function readOutput(gate: Gate, cells: Pattern): Bit {
  return cells.some((cell) => contains(gate.output, cell)) ? 1 : 0;
}

/** Every setting of some inputs, counting up from all zeros. */
export function rowsFor(inputs: number): Bit[][] {
  if (inputs === 0) return [[]];
  return rowsFor(inputs - 1).flatMap((row): Bit[][] => [
    [...row, 0],
    [...row, 1],
  ]);
}
