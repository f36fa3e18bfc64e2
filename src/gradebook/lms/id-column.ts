import { Refusal } from '../../life/errors.ts';
import { looseId } from '../matching/ids.ts';
import { foldHeading } from './cells.ts';
import type { Hints, Row } from './gradebook.ts';
import { OpenQuestion } from './open-question.ts';

/**
 * The places of a class list's ids, the main one first. `known` are those whose headings say so. They give way to the
 * column that the instructor names, and to one that holds the typed ids when none of them does.
 */
export function idPlaces(header: Row, rows: readonly Row[], known: readonly number[], hints: Hints): number[] {
  const first = (place: number): number[] => [...new Set([place, ...known])];
  const ask = (problem: string): OpenQuestion => new OpenQuestion('idColumn', problem, header.filter(Boolean));
  const { idColumn, typedIds = [] } = hints;
  if (idColumn !== undefined) {
    const exact = header.indexOf(idColumn);
    const named = exact >= 0 ? exact : header.map(foldHeading).indexOf(foldHeading(idColumn));
    if (named < 0) throw ask(`no column is headed "${idColumn}"`);
    return first(named);
  }

  const typed = new Set(typedIds.map(looseId));
  const holding = [...header.keys()].filter((place) => holdsIds(rows, place, typed));
  if (known.some((place) => holding.includes(place))) return [...known];
  const [found, ...others] = holding;
  if (found === undefined || others.length > 0) {
    if (known.length > 0) return [...known];
    throw ask("it is not clear which column holds the students' ids");
  }
  const heading = header[found] ?? '';
  if (typed.has(looseId(heading)) || /@|\d{3}|^\w\d+$/.test(heading))
    throw new Refusal(`its first row, with "${heading}", is a student's. Add a row of headings above it.`);
  return first(found);
}

/** Half the class must be there, and hardly anyone twice: a column of marks may hold a few small ids by chance. */
function holdsIds(rows: readonly Row[], place: number, typed: ReadonlySet<string>): boolean {
  const cells = rows.flatMap((row) => looseId(row[place] ?? '') || []);
  const distinct = new Set(cells);
  const hits = [...distinct].filter((cell) => typed.has(cell)).length;
  return hits > 0 && hits >= Math.min(typed.size, rows.length) / 2 && distinct.size > cells.length * 0.6;
}
