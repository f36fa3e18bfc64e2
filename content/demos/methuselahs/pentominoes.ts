import { type Pattern, parsePicture } from 'gliderbook/kit';

/** Conway's letters. Golomb's, which puzzle books use, have I for O, L for Q, F for R and N for S. */
const PICTURES = {
  O: 'OOOOO',
  P: 'OO OO O.',
  Q: 'OOOO ...O',
  R: '.OO OO. .O.',
  S: '..OO OOO.',
  T: 'OOO .O. .O.',
  U: 'O.O OOO',
  V: 'O.. O.. OOO',
  W: 'O.. OO. .OO',
  X: '.O. OOO .O.',
  Y: '..O. OOOO',
  Z: 'OO. .O. .OO',
};

export const PENTOMINOES: readonly { letter: string; cells: Pattern }[] = Object.entries(PICTURES).map(
  ([letter, picture]) => ({ letter, cells: parsePicture(picture.replaceAll(' ', '\n')) }),
);
