import type { Pattern } from '../pattern.ts';
import { step } from '../step.ts';
import type { World } from '../world.ts';
import { canPack, pack, stepPacked, unpack } from './packed.ts';

/** What `step` gives, several times sooner. A pattern too far out to be packed is left to `step` itself. */
export function nextGeneration(pattern: Pattern, world: World): Pattern {
  return canPack(pattern, world) ? unpack(stepPacked(pack(pattern), world)) : step(pattern, world);
}
