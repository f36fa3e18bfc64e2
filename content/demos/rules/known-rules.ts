import { type Box, formatRule, type Rule, type Scene, sceneOf, soup } from 'gliderbook/kit';

const BOARD = { x: 0, y: 0, width: 64, height: 32 };
const PATCH = { x: 0, y: 0, width: 24, height: 16 };

interface KnownRule {
  /** The rule, in B/S notation. */
  readonly value: string;
  readonly label: string;
  readonly remark: string;
  /** How much of the board its random start covers. Default: a patch in the middle. */
  readonly covers?: Box;
}

export const KNOWN_RULES: readonly KnownRule[] = [
  { value: 'B3/S23', label: 'Life', remark: 'It churns for a long time, without filling the board or dying at once.' },
  { value: 'B2/S', label: 'Seeds', remark: 'Nothing ever survives, yet births come so easily that it spreads.' },
  { value: 'B3/S12345', label: 'Maze', remark: 'Survival is easy, so the inside freezes into corridors.' },
  {
    value: 'B3678/S34678',
    label: 'Day & Night',
    remark: 'Dead patches behave just like live ones, and both gather in blobs.',
    // A patch on its own is an island in the dead cells, and only shrinks.
    covers: BOARD,
  },
];

export function knownRule(rule: Rule): KnownRule | undefined {
  return KNOWN_RULES.find(({ value }) => value === formatRule(rule));
}

/** Random cells on a torus, to be run under `rule`. */
export function randomStart(rule: Rule, seed: number): Scene {
  const cells = soup(knownRule(rule)?.covers ?? PATCH, seed);
  return sceneOf(cells, { size: [BOARD.width, BOARD.height], edges: 'wrap', rule });
}
