import Papa from 'papaparse';
import { Refusal } from '../../life/errors.ts';
import { groupBy } from '../group.ts';
import { FORMATS } from './formats.ts';
import type { Format, Row } from './gradebook.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** A title or notes may stand above the headings. */
const ROWS_TO_SEARCH = 50;

export const NO_HEADINGS =
  'no row has the headings of a gradebook. Give your LMS\'s export, or a class list with a heading such as "id" above its ids.';

/** The headings, the rows under them that are not empty, and the kind of gradebook that they make. */
export interface Table {
  readonly format: Format;
  readonly header: Row;
  readonly rows: readonly Row[];
}

interface Found {
  readonly format: Format;
  /** Which of the readings holds the headings, and in which row. */
  readonly reading: number;
  readonly at: number;
}

export function tableInSheet(rows: readonly Row[]): Table {
  return tableOf(rows, findHeader([rows.slice(0, ROWS_TO_SEARCH)]));
}

/** The delimiter is the one that gives known headings, which is surer than counting commas. */
export function tableInText(anyLineEnds: string): Table {
  const text = anyLineEnds.replace(/\r\n?/g, '\n');
  const found = findHeader(
    DELIMITERS.map((delimiter) => Papa.parse<string[]>(text, { delimiter, preview: ROWS_TO_SEARCH }).data.map(trimmed)),
  );
  const delimiter = DELIMITERS[found.reading];
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  const [error] = errors;
  if (error) throw new Refusal(`row ${(error.row ?? 0) + 1} has a quotation mark out of place. Export it again.`);
  const rows = data.map(trimmed);
  const long = rows.findIndex((row, index) => index > found.at && row.slice(rows[found.at]?.length).some(Boolean));
  if (long >= 0)
    throw new Refusal(
      `row ${long + 1} has more cells than there are headings. Put quotes round a cell that holds "${delimiter}".`,
    );
  return tableOf(rows, found);
}

const trimmed = (row: Row): Row => row.map((cell) => cell.trim());
const widthOf = (row: Row = []): number => row.filter(Boolean).length;

function tableOf(all: readonly Row[], { format, at }: Found): Table {
  const header = all[at] ?? [];
  const isHeaderAgain = (row: Row): boolean => header.every((cell, index) => cell === row[index]);
  return { format, header, rows: all.slice(at + 1).filter((row) => row.some(Boolean) && !isHeaderAgain(row)) };
}

function findHeader(readings: readonly (readonly Row[])[]): Found {
  const widest = (format: Format, find: (rows: readonly Row[]) => number): Found | undefined =>
    readings
      .map((rows, reading) => ({ format, reading, at: find(rows), rows }))
      .filter(({ at }) => at >= 0)
      .sort((a, b) => widthOf(b.rows[b.at]) - widthOf(a.rows[a.at]))[0];
  for (const format of Object.values(FORMATS)) {
    const found = widest(format, (rows) =>
      rows.findIndex((row, at) => format.isHeader(row, rows.slice(at + 1).filter(widthOf))),
    );
    if (found) return found;
  }
  const found = widest(FORMATS.plain, firstFullRow);
  if (found) return found;
  throw new Refusal(NO_HEADINGS);
}

/** Where no heading is known, the headings are the first row that is as wide as most: a title is narrower. */
function firstFullRow(rows: readonly Row[]): number {
  const [[usual = 0] = [], second] = [...groupBy(rows.map(widthOf).filter(Boolean), (width) => width).values()].sort(
    (a, b) => b.length - a.length || b[0] - a[0],
  );
  // Students may have only their ids filled in, and a title has one cell too.
  const least = Math.max(Math.min(usual, 3), second && usual === 1 ? 2 : 1);
  const at = rows.findIndex((row) => widthOf(row) >= least);
  return rows.slice(at + 1).some(widthOf) ? at : -1;
}
