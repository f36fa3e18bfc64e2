import { type Pattern, parseRule, type Scene, sceneOf, translate } from 'gliderbook/kit';

/** Cells along a side of the pad on which the seed is drawn, and of each torus. */
export const PAD_SIDE = 7;
const SIDE = 27;
const OFFSET = (SIDE - PAD_SIDE) / 2;

export const RULES = {
  Life: 'B3/S23',
  HighLife: 'B36/S23',
  Seeds: 'B2/S',
  Maze: 'B3/S12345',
  'Day & Night': 'B3678/S34678',
  Parity: 'B1357/S1357',
};

export type RuleName = keyof typeof RULES;

/** A torus with the pad's cells in its middle. */
export function sown(seed: Pattern, name: RuleName): Scene {
  const empty = sceneOf([], { size: [SIDE, SIDE], edges: 'wrap', rule: parseRule(RULES[name]) });
  return { ...empty, cells: translate(seed, OFFSET, OFFSET) };
}
