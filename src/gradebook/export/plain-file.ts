import type { Marking } from '../marking/marking.ts';
import { roundScore } from '../score.ts';
import { forExcel, formatCsv } from './csv.ts';
import type { MarksFile } from './gradebook-file.ts';

/** The marks as a table of their own, for when there is no gradebook to fill. It has everyone, matched or not. */
export function exportPlain({ assignment, students, maxScore }: Marking): MarksFile {
  const rows = students.map(({ id, name, score, status, lateness }) => [
    id,
    name,
    score === null ? '' : String(roundScore(score, maxScore)),
    String(maxScore),
    status,
    lateness,
  ]);
  const leftAlone = students.flatMap(({ key, id, name, status }) =>
    status === 'marked' ? [] : [{ student: { key, id, name }, why: status }],
  );
  return {
    name: `${assignment.id}-marks.csv`,
    csv: forExcel(formatCsv([['id', 'name', 'score', 'maxScore', 'status', 'lateness'], ...rows])),
    changes: [],
    written: students.length - leftAlone.length,
    leftAlone,
    dropped: [],
    notes: [],
  };
}
