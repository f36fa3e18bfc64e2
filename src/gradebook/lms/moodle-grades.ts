import { cellsAt, identityHeadings, placesOf } from './cells.ts';
import type { Column, Format } from './gradebook.ts';
import { idPlaces } from './id-column.ts';
import { isGarbled } from './lost-letters.ts';

/** "Assignment: Week 11 (Real)", or "Course total (Real)". */
const ITEM = /^(?:[^:：]+[:：]\s*)?(.+?)\s*[(（][^()]+[)）]$/;
/** As Moodle writes it, or as a spreadsheet saves it. */
const SECONDS = /^[12](\d{9}|[.,]\d+E\+0?9)$/;
const NAMES = [0, 1];

/**
 * Moodle's export of a whole gradebook, in any language: two names, some ids, the items, and last the time of the
 * download in seconds, which is the same in every row. It gives no maximum.
 */
export const moodleGrades: Format = {
  lms: 'moodle-grades',
  isHeader(row, [first, second = first]) {
    if (placesOf(row, 'lastdownloadedfromthiscourse').length > 0) return row.some((heading) => ITEM.test(heading));
    const isTime = (at: number): boolean => SECONDS.test(first?.[at] ?? '') && first?.[at] === second?.[at];
    const item = row.findIndex((heading) => ITEM.test(heading));
    return item > NAMES.length && row.some((_, at) => at > item && isTime(at));
  },

  read(header, rows, hints) {
    const english = placesOf(header, 'firstname', 'lastname', 'surname');
    const names = english.length > 0 ? english : NAMES;
    const firstItem = header.findIndex((heading) => ITEM.test(heading));
    const profile = [...header.keys()].slice(0, firstItem);
    const known = [
      ...placesOf(header, 'idnumber', 'username', 'emailaddress'),
      ...profile.filter((place) => rows.some((row) => row[place]?.includes('@'))),
    ];
    const ids = idPlaces(header, rows, [...new Set(known)], hints);
    const columns = header.flatMap((heading, index): Column[] => {
      const title = ITEM.exec(heading)?.[1];
      return title ? [{ heading, title, index }] : [];
    });
    const roster = rows.map((cells) => ({ ids: cellsAt(cells, ids), name: cellsAt(cells, names).join(' '), cells }));
    const identity = [...new Set([...names, ...ids])].sort((a, b) => a - b);
    return { identity, columns, roster, idColumn: header[ids[0] ?? 0] };
  },

  // The instructor tells Moodle what each column is, so a heading that cannot be read needs only some name.
  write: (gradebook, { heading }, lines) => [
    [...identityHeadings(gradebook).map((each, at) => (isGarbled(each) ? `Column ${at + 1}` : each)), heading],
    ...lines.map(({ identity, mark }) => [...identity, mark]),
  ],
};
