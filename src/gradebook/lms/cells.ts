import { Refusal } from '../../life/errors.ts';
import type { Gradebook, Row } from './gradebook.ts';

/** A heading as it is compared: "SIS User ID" and "sis_user_id" are the same. */
export function foldHeading(heading: string): string {
  return heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The places of those of some folded headings that are there, in the order asked for. */
export function placesOf(header: Row, ...headings: string[]): number[] {
  const folded = header.map(foldHeading);
  return headings.map((heading) => folded.indexOf(heading)).filter((place) => place >= 0);
}

/** The cells at some places, leaving out empty ones. */
export function cellsAt(row: Row, places: readonly number[]): string[] {
  return places.map((place) => row[place] ?? '').filter(Boolean);
}

export function identityHeadings({ header, identity }: Gradebook): string[] {
  return identity.map((place) => header[place] ?? '');
}

/** A mark with a decimal point or a decimal comma. */
export function numberIn(cell: string): number | undefined {
  return /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(cell) ? Number(cell.replace(',', '.')) : undefined;
}

/** A column's maximum, unless it can be read in two ways, as "1,000" can. */
export function sureMaximumIn(cell: string): number | undefined {
  const max = /^[1-9]\d{0,2}[.,]\d{3}$/.test(cell)
    ? undefined
    : numberIn(cell.replace(/,(?=\d{3}\.)|\.(?=\d{3},)/, ''));
  return max !== undefined && max >= 0 ? max : undefined;
}

/** The same, where a point is always a decimal point. Every mark is scaled to it, so a doubtful one is refused. */
export function maximumIn(cell: string, heading: string): number | undefined {
  const max = /^\d+\.\d+$/.test(cell) ? Number(cell) : sureMaximumIn(cell);
  if (!cell || max !== undefined) return max;
  throw new Refusal(`the maximum of "${heading}" is "${cell}". Write it as a plain number, such as 10 or 1000.`);
}
