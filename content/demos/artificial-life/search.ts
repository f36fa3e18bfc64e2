import { type Box, grow, type Pattern } from 'gliderbook/kit';
import { type Solution, solveJigsaw } from './jigsaw.ts';

/**
 * Looks for a parent of the cells in a frame. Only the frame and one ring of cells round it can affect the frame, so
 * finding none there proves a Garden of Eden. Where it can, it gives a parent that leaves nothing outside the frame.
 */
export function searchForParent(target: Pattern, frame: Box): Solution {
  const room = grow(frame, 1);
  const loose = solveJigsaw(target, frame, room);
  if (!loose.parent) return loose;
  const exact = solveJigsaw(target, grow(room, 1), room);
  return { parent: exact.parent ?? loose.parent, guesses: loose.guesses + exact.guesses };
}
