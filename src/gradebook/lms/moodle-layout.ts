import { cellsAt, numberIn, placesOf } from './cells.ts';
import type { Row } from './gradebook.ts';

/** Where the columns of a grading worksheet are. */
export interface Layout {
  readonly identifier: number;
  readonly name?: number;
  readonly ids: readonly number[];
  readonly status?: number;
  readonly group?: number;
  readonly grade: number;
  /** The maximum, or the steps of a scale. */
  readonly maximum?: number;
  readonly canChange?: number;
  readonly gradeDate?: number;
  readonly comments?: number;
}

/** "Participant 123", "Teilnehmer/in123", "参加者123". */
const PARTICIPANT = /^(?:\p{L}[\p{L}\p{M}\p{P} ]{5,}|[^\p{ASCII}\d][^\d]+)\d+$/u;
const DATE = /^(?=.*\p{Nd}{2}\s?\D+\p{Nd}).*\p{Nd}\s?[:.h時时시]\s?\p{Nd}{2}/u;
const STATUS = [
  'status',
  'statut',
  'estado',
  'estat',
  'stato',
  'stav',
  'tila',
  'durum',
  'статус',
  'ステータス',
  '状态',
];

export function layoutOf(header: Row, rows: readonly Row[]): Layout | undefined {
  return byHeadings(header) ?? byStructure(header, rows);
}

/** Participants, a maximum and a date, in any order. Without its order, a worksheet cannot be read, nor pass for a list. */
export function resemblesWorksheet(header: Row, rows: readonly Row[]): boolean {
  const hasColumn = (fits: (cell: string, first: string) => boolean): boolean =>
    header.some((_, place) => rows.every((row) => fits(row[place] ?? '', rows[0]?.[place] ?? '')));
  return (
    header.length > 7 &&
    rows.length > 0 &&
    hasColumn((cell) => PARTICIPANT.test(cell)) &&
    hasColumn((cell, first) => cell === first && /^\d+[.,]00$/.test(cell)) &&
    hasColumn((cell) => cell === '-' || DATE.test(cell))
  );
}

function byHeadings(header: Row): Layout | undefined {
  const at = (...headings: string[]): number | undefined => placesOf(header, ...headings)[0];
  const [identifier, grade] = [at('identifier'), at('grade')];
  const [maximum, gradeDate] = [at('maximumgrade', 'scale'), at('lastmodifiedgrade')];
  if (identifier === undefined || grade === undefined || (maximum ?? gradeDate) === undefined) return undefined;
  return {
    identifier,
    name: at('fullname'),
    ids: placesOf(header, 'idnumber', 'username', 'emailaddress'),
    status: at('status'),
    group: at('group'),
    grade,
    maximum,
    canChange: at('gradecanbechanged'),
    gradeDate,
    comments: at('feedbackcomments'),
  };
}

/**
 * In every language Moodle writes: identifier, [name, profile fields], status, [group], [marker], grade, maximum,
 * [workflow state], whether the grade can be changed, [the submission's date, online text], the grade's date,
 * [comments]. The maximum is the landmark: the one number that all rows share, with words and then a date after it.
 */
function byStructure(header: Row, allRows: readonly Row[]): Layout | undefined {
  const identifier = header.findIndex(Boolean);
  const rows = allRows.filter((row) => PARTICIPANT.test(row[identifier] ?? ''));
  if (rows.length === 0 || rows.length < allRows.length / 2 || rows[0] !== allRows[0]) return undefined;
  const column = (place: number): string[] => rows.map((row) => row[place] ?? '');
  const places = [...header.keys()].slice(identifier + 1);
  const dates = places.filter((place) => column(place).every((cell) => cell === '-' || DATE.test(cell)));
  const dateAfter = (place: number): number => dates.find((date) => date > place) ?? Infinity;
  const maximum = places.slice(2).find((place) => {
    const [first = '', ...rest] = column(place);
    const isShared = (numberIn(first) !== undefined || first.includes('\n')) && rest.every((cell) => cell === first);
    const hasWords = column(place + 1).every((cell) => /^[^\d-]+$/.test(cell));
    return isShared && hasWords && [2, 3].includes(dateAfter(place) - place);
  });
  if (maximum === undefined) return undefined;

  const before = places.filter((place) => place < maximum - 1);
  const holdsIds = (place: number): boolean => {
    const cells = rows.flatMap((row) => cellsAt(row, [place]));
    return cells.every((cell) => /^(\S*[@\d]\S*|[a-z._-]+)$/.test(cell)) && new Set(cells).size === cells.length;
  };
  const afterName = before.slice(1);
  const status = placesOf(header, ...STATUS)[0] ?? afterName.find((place) => !holdsIds(place)) ?? identifier + 1;
  const ids = afterName.filter((place) => place < status && holdsIds(place));
  const isAddress = (place: number): number => Number(column(place).some((cell) => cell.includes('@')));
  const gradeDate = dates.findLast((date) => date <= dateAfter(maximum) + 2) ?? dateAfter(maximum);
  return {
    identifier,
    name: status > identifier + 1 ? identifier + 1 : undefined,
    ids: ids.sort((a, b) => isAddress(a) - isAddress(b)),
    status,
    group: before.find((place) => place > status && !dates.includes(place)),
    grade: maximum - 1,
    maximum,
    canChange: dateAfter(maximum) - 1,
    gradeDate,
    comments: header[gradeDate + 1] ? gradeDate + 1 : undefined,
  };
}
