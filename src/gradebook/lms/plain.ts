import { cellsAt, identityHeadings, placesOf } from './cells.ts';
import type { Column, Format, Row } from './gradebook.ts';
import { idPlaces } from './id-column.ts';
import { isGarbled } from './lost-letters.ts';

const IDS = [
  ...['studentid', 'studentnumber', 'studentno', 'idnumber', 'sisuserid', 'id', 'identifier', 'userid'],
  ...['username', 'login', 'sisloginid', 'netid', 'email', 'emailaddress'],
];
const WHOLE_NAMES = ['name', 'fullname', 'studentname', 'student', 'nom', 'nombre', 'nome', 'naam'];
const GIVEN_NAMES = ['firstname', 'givenname', 'forename', 'vorname', 'prénom', 'voornaam'];
const FAMILY_NAMES = [
  'lastname',
  'familyname',
  'surname',
  'nachname',
  'apellido',
  'apellidos',
  'cognome',
  'achternaam',
];
const GROUPS = ['group', 'team'];
const NOT_MARKS = ['section', 'institution', 'department', ...GROUPS];

/** Any table with a column of ids: a roster, or a spreadsheet of marks. */
export const plain: Format = {
  lms: 'plain',
  isHeader: (row) => placesOf(row, ...IDS).length > 0,

  read(header, rows, hints) {
    const ids = idPlaces(header, rows, placesOf(header, ...IDS), hints);
    const others = (headings: string[]): number[] => placesOf(header, ...headings).filter((at) => !ids.includes(at));
    const [whole, given, family] = [others(WHOLE_NAMES), others(GIVEN_NAMES), others(FAMILY_NAMES)];
    const identity = [...ids, ...whole, ...given, ...family].sort((a, b) => a - b);
    const taken = [...identity, ...placesOf(header, ...NOT_MARKS)];
    const columns = header.flatMap((heading, index): Column[] =>
      heading && !taken.includes(index) ? [{ heading, title: heading, index }] : [],
    );
    const groups = placesOf(header, ...GROUPS);
    const roster = rows.map((cells) => ({
      ids: cellsAt(cells, ids),
      name: nameOf(cells, whole, given, family),
      groups: groups.map((place) => cells[place] ?? ''),
      cells,
    }));
    return { identity, columns, roster, idColumn: header[ids[0] ?? 0] };
  },

  write: (gradebook, { heading }, lines) => [
    // Only a column that was found by the typed ids can have such a heading.
    [...identityHeadings(gradebook).map((each) => (each && !isGarbled(each) ? each : 'id')), heading],
    ...lines.map(({ identity, mark }) => [...identity, mark]),
  ],
};

/** Beside "Vorname" or "Surname", a column headed "Name" may hold only the other part. */
function nameOf(cells: Row, ...places: [whole: number[], given: number[], family: number[]]): string {
  const [whole = '', given = '', family = ''] = places.map((each) => cellsAt(cells, each.slice(0, 1)).join());
  if (whole && ((given && family) || whole.includes(given || family))) return whole;
  return [given, whole, family].filter(Boolean).join(' ');
}
