import Papa from 'papaparse';
import type { Row } from '../lms/gradebook.ts';

/** What a spreadsheet would run. A signed number is safe, and so is the dash that Moodle writes for "none". */
const FORMULA = /^(?![+-]?\d*\.?\d*$)\s*[=+\-@\t\r]/;

/** What a terminal would obey. */
const CONTROL = /(?![\t\n])\p{Cc}/gu;

/** A cell that a spreadsheet shows as text. */
function asText(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

/** An LMS must get its own ids back unchanged. One such as `-ab12` or `@home` can call nothing, so it is left alone. */
export function formatCsv(rows: readonly Row[], ids: ReadonlySet<string> = new Set()): string {
  const guarded = (cell: string): string =>
    ids.has(cell) && /^[+\-@][\w.@-]*$/.test(cell) ? cell : asText(cell.replace(CONTROL, ''));
  return `${Papa.unparse(rows.map((row) => row.map(guarded)))}\r\n`;
}

/** Excel reads a file as UTF-8 only if it starts with a byte order mark. Plain ASCII needs none. */
export function forExcel(csv: string): string {
  return /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}
