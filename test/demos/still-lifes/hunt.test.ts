import { describe, expect, test } from 'vitest';
import { describeMarks, hintsFor } from '../../../content/demos/still-lifes/hints.ts';
import { describeFinding, examine, type Finds } from '../../../content/demos/still-lifes/hunt.ts';
import { parsePicture } from '../../../src/life/formats/picture.ts';
import { atOrigin, translate, without } from '../../../src/life/pattern.ts';
import { ORIENTATIONS, orient } from '../../../src/life/symmetry.ts';
import { classic } from '../../life/analysis/classics.ts';

const quarryOf = (name: string) => ({ name, cells: classic(name), clue: 'A clue.' });
const QUARRIES = ['ship', 'beehive', 'barge', 'snake', 'aircraft-carrier'].map(quarryOf);
const VIEW = { x: 0, y: 0, width: 8, height: 8 };

const drawn = (picture: string) => parsePicture(picture.replaceAll(' ', '\n'));
const said = (picture: string, finds: Finds = {}) => describeFinding(examine(drawn(picture), QUARRIES, finds), 6, 4);

describe('a drawing', () => {
  test.each([
    ['...', 'Draw six live cells that will stay as they are.'],
    ['OOO', 'Not yet still: 2 cells will die and 2 cells will be born.'],
    ['OO O.', 'Not yet still: 1 cell will be born.'],
    ['OO. O.O .O.', 'This is a strict still life, but it has five cells and you need six.'],
    ['OO.OO OO.OO', 'This is still, but not strict: it splits into parts that would each stand alone.'],
    ['OO. O.O .OO', 'You have found the ship. That leaves four.'],
  ])('"%s" is told: %s', (picture, sentence) => {
    expect(said(picture)).toBe(sentence);
  });

  test.each(QUARRIES)('of the $name is recognised however it lies', ({ name, cells }) => {
    for (const orientation of ORIENTATIONS) {
      expect(examine(translate(orient(cells, orientation), 3, 2), QUARRIES, {})).toEqual({ kind: 'found', name });
    }
  });

  test('of one already found is a repeat, moved, rotated or reflected', () => {
    const finds = { snake: drawn('OO.O O.OO') };
    expect(said('OO.O O.OO', finds)).toContain('You have found the snake');
    expect(said('.OO.O .O.OO', finds)).toContain('the snake again, in another place');
    expect(said('OO .O O. OO', finds)).toContain('the snake again, rotated by a quarter turn');
    expect(said('O.OO OO.O', finds)).toContain('the snake again, reflected in a mirror');
  });
});

describe('the hints', () => {
  test.each(QUARRIES)('for the $name mark half, whose half turn is the rest, and then all', (quarry) => {
    const [clue = [], frame = [], half = [], all = []] = hintsFor(quarry, VIEW).map(({ cells }) => cells);
    expect([clue, frame]).toEqual([[], []]);
    expect(orient(half, 'turn-180')).toEqual(atOrigin(without(all, half)));
    expect(atOrigin(all)).toEqual(quarry.cells);
  });

  test('say where their marks are', () => {
    expect(hintsFor(quarryOf('ship'), VIEW).map(describeMarks)[2]).toBe(
      'Row 3: live in columns 3 and 4. Row 4: live in column 3.',
    );
  });
});
