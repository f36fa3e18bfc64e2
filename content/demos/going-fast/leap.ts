import { type Box, FastRun, LIFE_ON_PLANE, type Pattern } from 'gliderbook/kit';

/** A gun, long after its start. */
export interface Landing {
  readonly generation: bigint;
  readonly population: bigint;
  readonly tookMs: number;
  /** The cells in view. */
  readonly near: Pattern;
  /** The cells in view once it has gone `distance` cells right and as many down, to the head of the stream. */
  readonly far: Pattern;
  readonly distance: bigint;
}

/** Takes a gun that fires down and to the right to generation 2^power, by HashLife with an empty cache. */
export function leap(gun: Pattern, power: number, view: Box): Landing {
  const run = new FastRun(gun, LIFE_ON_PLANE, { stepper: 'hashlife' });
  const startMs = performance.now();
  run.advance(2n ** BigInt(power));
  const tookMs = performance.now() - startMs;
  const { y, height } = run.bounds() ?? { y: 0n, height: 0n };
  const overshoot = y + height + 4n - BigInt(view.y + view.height);
  const distance = overshoot > 0n ? overshoot : 0n;
  const [near, far] = [run.cells(view), run.cells(view, distance, distance)];
  return { generation: run.generation, population: run.population(), tookMs, near, far, distance };
}
