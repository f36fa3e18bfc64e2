import {
  type Box,
  type Cell,
  cellsIn,
  contains,
  isAlive,
  LIFE,
  livesOn,
  type Pattern,
  patternOf,
} from 'gliderbook/kit';

/*
 * Running Life backwards is a jigsaw. Each cell of the target is the outcome of one 3 by 3 piece of the parent, and
 * the pieces of two cells that lie side by side share six cells, on which they must agree. So every cell starts with
 * a list of all the pieces that would give it, and a piece is struck out when a neighbour has none left to match it.
 * When that stalls, we guess one cell of the parent, and take the guess back if some list runs empty.
 */

/** Nine bits, one for each cell of a 3 by 3 square in reading order. */
type Piece = number;

/** For each cell of the frame, in reading order, the pieces that are still possible. */
type Lists = (readonly Piece[])[];

const PLACES = cellsIn({ x: -1, y: -1, width: 3, height: 3 });
const MIDDLE = 1 << 4;
const PIECES: Piece[] = Array.from({ length: 512 }, (_, piece) => piece);

/** The way to a neighbour, and the bits that a piece shares with it, as each of the two sees them. */
const SIDES = [
  { dx: 1, dy: 0, mine: 0o666, theirs: 0o333, shift: 1 },
  { dx: -1, dy: 0, mine: 0o333, theirs: 0o666, shift: -1 },
  { dx: 0, dy: 1, mine: 0o770, theirs: 0o077, shift: 3 },
  { dx: 0, dy: -1, mine: 0o077, theirs: 0o770, shift: -3 },
];

function livesNext(piece: Piece): boolean {
  const neighbours = (piece & ~MIDDLE).toString(2).replaceAll('0', '').length;
  return livesOn(LIFE, (piece & MIDDLE) !== 0, neighbours);
}

const GIVE_LIVE = PIECES.filter(livesNext);
const GIVE_DEAD = PIECES.filter((piece) => !livesNext(piece));

export interface Solution {
  /** Null when every possibility has been ruled out. */
  readonly parent: Pattern | null;
  readonly guesses: number;
}

/** Looks for live cells within `room` whose next generation matches `target` throughout `frame`. */
export function solveJigsaw(target: Pattern, frame: Box, room: Box): Solution {
  const cells = cellsIn(frame);
  const placesAround = ({ x, y }: Cell): Cell[] => PLACES.map((place) => ({ x: x + place.x, y: y + place.y }));
  const joins = cells.map(({ x, y }, index) =>
    SIDES.filter(({ dx, dy }) => contains(frame, { x: x + dx, y: y + dy })).map((side) => ({
      ...side,
      other: index + side.dx + side.dy * frame.width,
    })),
  );
  // Guessing where lists have often run empty finds the next dead end sooner.
  const troubles = cells.map(() => 1);
  const offered = new Uint8Array(PIECES.length);
  let guesses = 0;

  /** Strikes out pieces until all that remain fit their neighbours. False if a list runs empty. */
  function strikeOut(lists: Lists, changed: Set<number>): boolean {
    for (const index of changed) {
      changed.delete(index);
      for (const { other, mine, theirs, shift } of joins[index] ?? []) {
        offered.fill(0);
        for (const piece of lists[index] ?? []) offered[((piece & mine) << 3) >> (3 + shift)] = 1;
        const before = lists[other] ?? [];
        const fitting = before.filter((piece) => offered[piece & theirs] === 1);
        if (fitting.length === 0) {
          for (const place of [index, other]) troubles[place] = (troubles[place] ?? 0) + 1;
          return false;
        }
        if (fitting.length === before.length) continue;
        lists[other] = fitting;
        changed.add(other);
      }
    }
    return true;
  }

  const liveIn = (lists: Lists): Pattern =>
    patternOf(
      cells.flatMap((cell, index) =>
        placesAround(cell).filter((_, bit) => lists[index]?.every((piece) => (piece >> bit) & 1)),
      ),
    );

  function guess(lists: Lists, changed: Iterable<number>): Pattern | null {
    if (!strikeOut(lists, new Set(changed))) return null;
    const index = tightest(lists, troubles);
    const pieces = lists[index];
    if (!pieces) return liveIn(lists);
    const bit = evenestSplit(pieces);
    // Dead first, which keeps the parent sparse.
    for (const state of [0, 1]) {
      guesses++;
      const kept = pieces.filter((piece) => ((piece >> bit) & 1) === state);
      const parent = guess(lists.with(index, kept), [index]);
      if (parent) return parent;
    }
    return null;
  }

  const start = cells.map((cell) => {
    const barred = placesAround(cell).reduce(
      (bits, place, bit) => (contains(room, place) ? bits : bits | (1 << bit)),
      0,
    );
    return (isAlive(target, cell) ? GIVE_LIVE : GIVE_DEAD).filter((piece) => (piece & barred) === 0);
  });
  const parent = start.some((pieces) => pieces.length === 0) ? null : guess(start, start.keys());
  return { parent, guesses };
}

/** The undecided cell with the fewest pieces for the trouble that it has given, or -1 if all are decided. */
function tightest(lists: Lists, troubles: readonly number[]): number {
  const slack = lists.map(({ length }, index) => (length > 1 ? length / (troubles[index] ?? 1) : Infinity));
  const least = Math.min(...slack);
  return least === Infinity ? -1 : slack.indexOf(least);
}

/** The bit on which the pieces are most evenly divided. */
function evenestSplit(pieces: readonly Piece[]): number {
  const bias = PLACES.map((_, bit) => Math.abs(pieces.reduce((sum, piece) => sum + ((piece >> bit) & 1) - 0.5, 0)));
  return bias.indexOf(Math.min(...bias));
}
