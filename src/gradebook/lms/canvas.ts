import { Refusal } from '../../life/errors.ts';
import { cellsAt, foldHeading, identityHeadings, maximumIn, numberIn, placesOf } from './cells.ts';
import type { Column, Format, Row } from './gradebook.ts';

const NAMES = ['student', 'lastname', 'firstname'];
const IDENTITY = [...NAMES, 'id', 'sisuserid', 'sisloginid', 'integrationid', 'rootaccount', 'section'];
/** Canvas works these out. */
const TOTAL = /(current|final|override) (score|points|grade|status)$/i;
/** Its import takes any heading that holds these words for a total. */
const RESERVED = /(Current|Final) (Score|Points|Grade)|Override (Score|Grade)/;
const ASSIGNMENT_ID = /\s*\(\d+\)$/;
const HIDDEN = /hidden from instructors/i;

export const canvas: Format = {
  lms: 'canvas',
  isHeader: (row) =>
    placesOf(row, 'id', 'section').length === 2 &&
    (placesOf(row, 'sisuserid', 'sisloginid').length > 0 ||
      (placesOf(row, 'student').length > 0 && row.some((cell) => ASSIGNMENT_ID.test(cell) || TOTAL.test(cell)))),

  read(header, rows) {
    const isPoints = (row: Row): boolean => row.some((cell) => foldHeading(cell) === 'pointspossible');
    const [id = 0] = placesOf(header, 'id');
    const points = rows.find((row) => !row[id] && isPoints(row));
    const posting = rows.find((row) => !row[id] && row.some((cell) => HIDDEN.test(cell)));
    const identity = placesOf(header, ...IDENTITY);
    const [names, ids] = [
      placesOf(header, ...NAMES),
      placesOf(header, 'sisuserid', 'sisloginid', 'integrationid', 'id'),
    ];
    const sisIds = ids.filter((place) => place !== id);
    const columns = header.flatMap((heading, index): Column[] => {
      const max = points?.[index] ?? '';
      if (!heading || identity.includes(index) || TOTAL.test(heading) || /read.only/i.test(max)) return [];
      // Columns of notes, Canvas's or the instructor's own, have no id and no maximum.
      if (!ASSIGNMENT_ID.test(heading) && numberIn(max) === undefined) return [];
      if (!points && ASSIGNMENT_ID.test(heading))
        throw new Refusal('it has no "Points Possible" row, so marks cannot be scaled. Export it from Canvas again.');
      const isHidden = HIDDEN.test(posting?.[index] ?? '');
      return [{ heading, title: heading.replace(ASSIGNMENT_ID, ''), index, max: maximumIn(max, heading), isHidden }];
    });
    const roster = rows
      .filter((row) => row !== points)
      // A program that takes ids for numbers writes 101 as 101.0.
      .map((row) => row.map((cell, index) => (ids.includes(index) ? cell.replace(/^(\d+)\.0+$/, '$1') : cell)))
      .map((cells) => ({
        ids: cellsAt(cells, ids),
        name: cellsAt(cells, names).join(', '),
        senderId: cells[id],
        isTestStudent: isTestStudent(cellsAt(cells, names).join(', '), cellsAt(cells, sisIds)),
        cells,
      }));
    return { identity, columns, roster };
  },

  whyDropped({ heading, index = -1, isHidden }, { cells }) {
    const [reserved] = RESERVED.exec(heading) ?? [];
    if (reserved)
      return `its import skips a column with "${reserved}" in its name. Rename the assignment in Canvas, and export the gradebook again.`;
    if (isHidden)
      return 'the assignment is anonymous, and its grades are not posted. Post them, or turn anonymous grading off, and export the gradebook again.';
    return cells[index] === 'N/A'
      ? 'the work is not assigned to them (N/A). Assign it to them in Canvas, and export the gradebook again.'
      : undefined;
  },

  write(gradebook, { heading, max }, lines) {
    const header = identityHeadings(gradebook);
    const points = header.map((_, index) => (index === 0 ? 'Points Possible' : ''));
    return [
      [...header, heading],
      [...points, String(max ?? '')],
      ...lines.map(({ identity, mark }) => [...identity, mark]),
    ];
  },
};

/** It has no id from the institution, and its login is forty hexadecimal digits. */
function isTestStudent(name: string, sisIds: readonly string[]): boolean {
  const isMadeUp = (id: string): boolean => /^[\da-f]{40}$/.test(id);
  return sisIds.every(isMadeUp) && (sisIds.length > 0 || /^(Student, Test|Test Student)$/.test(name));
}
