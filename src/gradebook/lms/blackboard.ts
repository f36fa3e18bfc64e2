import { Refusal } from '../../life/errors.ts';
import { cellsAt, identityHeadings, placesOf, sureMaximumIn } from './cells.ts';
import type { Column, Format, Row } from './gradebook.ts';
import { isGarbled, requireLegible } from './lost-letters.ts';

/** "Week 11 [Total Pts: 100 Score] |1344236". The words in the brackets follow the user's language. */
const ITEM = /^(.*?)\s*(?:\[([^[\]]*)\])?\s*\|\s*\d+$/;
/** Blackboard works a total out for itself. */
const CALCULATED = /\bup to\b/i;
/** Such a column does not show points, so the instructor is asked what a mark is out of. */
const NOT_POINTS = /p(er|our|or|ro)[cz]ent|yüzde|процент|百分|lett?r|letter|buchstabe|text|tekst|testo|complet/i;

/** The Grade Center's download. In any language it starts with family name, given name, username and student id. */
export const blackboard: Format = {
  lms: 'blackboard',
  isHeader: (row) =>
    row.findIndex((heading) => ITEM.test(heading)) > 0 ||
    placesOf(row, 'username', 'lastaccess', 'availability').length === 3,

  read(header, rows) {
    const { username, studentId, names } = identityIn(header, rows);
    requireLegible(header[username] ?? '', 'the heading');
    const columns = header.flatMap((heading, index): Column[] => {
      const [, title, about = ''] = ITEM.exec(heading) ?? [];
      if (!title || CALCULATED.test(about)) return [];
      const max = NOT_POINTS.test(about) ? undefined : /\d(?:[\d.,\s]*\d)?/.exec(about)?.[0];
      return [{ heading, title, index, max: sureMaximumIn(max?.replace(/\s/g, '') ?? '') }];
    });
    const groups = columns.filter(({ title }) => /^(group|team)$/i.test(title));
    const roster = rows.map((cells) => {
      requireLegible(cells[username] ?? '', 'the username');
      return {
        ids: cells[username] ? cellsAt(cells, [...studentId, username]) : [],
        name: cellsAt(cells, names).join(' '),
        senderId: cells[username],
        groups: groups.map(({ index = -1 }) => cells[index] ?? ''),
        cells,
      };
    });
    const identity = [...names, username, ...studentId].filter((place) => !isGarbled(header[place] ?? ''));
    return { identity: identity.sort((a, b) => a - b), columns, roster };
  },

  write: (gradebook, { heading }, lines) => [
    [...identityHeadings(gradebook), heading],
    ...lines.map(({ identity, mark }) => [...identity, mark]),
  ],
};

function identityIn(header: Row, rows: readonly Row[]): { username: number; studentId: number[]; names: number[] } {
  const [username] = placesOf(header, 'username');
  if (username !== undefined)
    return { username, studentId: placesOf(header, 'studentid'), names: placesOf(header, 'firstname', 'lastname') };
  const start = header.findIndex(Boolean);
  // A date of last access has spaces, and "available" is the same for many.
  const holdsIds = (place: number): boolean => {
    const cells = rows.flatMap((row) => cellsAt(row, [place]));
    const isProfile = header.slice(0, place + 1).every((heading) => !ITEM.test(heading));
    return isProfile && !cells.some((cell) => /\s/.test(cell)) && new Set(cells).size > cells.length * 0.6;
  };
  if (!holdsIds(start + 2))
    throw new Refusal('its third column is not the usernames. Download it from Blackboard again, and move no column.');
  return { username: start + 2, studentId: [start + 3].filter(holdsIds), names: [start + 1, start] };
}
