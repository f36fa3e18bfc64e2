import { cellsAt, identityHeadings, maximumIn, placesOf } from './cells.ts';
import type { Column, Format } from './gradebook.ts';

/** "Week 11 Points Grade <Numeric MaxPoints:10 Weight:5>". */
const POINTS = /^(.*?)[\s_]+Points[\s_]Grade(?:[\s_]*<.*>)?$/i;
const GRADE = /[\s_](Grade|Symbol|Numerator|Denominator)\b/i;

export const brightspace: Format = {
  lms: 'brightspace',
  isHeader: (row) =>
    placesOf(row, 'orgdefinedid', 'username').length > 0 &&
    placesOf(row, 'orgdefinedid', 'endoflineindicator').length > 0,

  read(header, rows) {
    const identity = placesOf(header, 'orgdefinedid', 'username');
    const [names, email] = [placesOf(header, 'firstname', 'lastname'), placesOf(header, 'email')];
    const columns = header.flatMap((heading, index): Column[] => {
      const title = POINTS.exec(heading)?.[1];
      const max = /Max[\s_]?Points:[\s_]*([\d.,]+)/i.exec(heading)?.[1] ?? '';
      return title ? [{ heading, title, index, max: maximumIn(max, title) }] : [];
    });
    // An export may list each category of groups in a column of its own.
    const taken = [...identity, ...names, ...email];
    const groups = [...header.keys()].filter((place) => !taken.includes(place) && !GRADE.test(header[place] ?? ''));
    const roster = rows.map((cells) => ({
      ids: cellsAt(cells, [...identity, ...email])
        .map((id) => id.replace(/^#/, ''))
        .filter(Boolean),
      name: cellsAt(cells, names).join(' '),
      groups: groups.map((place) => cells[place] ?? ''),
      cells,
    }));
    return { identity, columns, roster };
  },

  write: (gradebook, { heading, index }, lines) => [
    [
      ...identityHeadings(gradebook),
      index === undefined ? `${heading} Points Grade` : heading,
      'End-of-Line Indicator',
    ],
    ...lines.map(({ identity, mark }) => [...identity, mark, '#']),
  ],
};
