import type { Box } from 'gliderbook/kit';

/** The square that Catagolue's soups fill, half full, on the unbounded plane. */
export const SOUP_BOX: Box = { x: 0, y: 0, width: 16, height: 16 };

export interface PublishedShare {
  /** In the pattern library. */
  readonly id: string;
  /** Its apgcode, by which objects are matched. */
  readonly code: string;
  /** Of all objects, escaping spaceships included. */
  readonly share: number;
}

export const PUBLISHED_BLOCK: PublishedShare = { id: 'block', code: 'xs4_33', share: 1 / 3.24 };

/** The ten commonest objects on Catagolue, as LifeWiki quotes them: one object in so many. */
export const PUBLISHED_CENSUS: readonly PublishedShare[] = [
  PUBLISHED_BLOCK,
  { id: 'blinker', code: 'xp2_7', share: 1 / 3.49 },
  { id: 'beehive', code: 'xs6_696', share: 1 / 6.11 },
  { id: 'glider', code: 'xq4_153', share: 1 / 11.4 },
  { id: 'loaf', code: 'xs7_2596', share: 1 / 20.7 },
  { id: 'boat', code: 'xs5_253', share: 1 / 22.4 },
  { id: 'ship', code: 'xs6_356', share: 1 / 32.5 },
  { id: 'tub', code: 'xs4_252', share: 1 / 103 },
  { id: 'pond', code: 'xs8_6996', share: 1 / 106 },
  { id: 'long-boat', code: 'xs7_25ac', share: 1 / 319 },
];

/** The Life Lexicon's density of ash, and the starting densities for which it gives it. */
export const PUBLISHED_ASH = { density: 0.0287, from: 0.25, to: 0.5 } as const;
