import { numberIn } from '../lms/cells.ts';
import { readyToFill } from '../lms/columns.ts';
import { FORMATS } from '../lms/formats.ts';
import type { Column, Filled, Gradebook } from '../lms/gradebook.ts';
import type { MarkedStudent, Marking } from '../marking/marking.ts';
import { roundScore } from '../score.ts';
import { forExcel, formatCsv } from './csv.ts';
import { feedbackText } from './feedback.ts';
import { notesOn } from './notes.ts';

type Who = Pick<MarkedStudent, 'key' | 'id' | 'name'>;

export interface CellChange {
  readonly student: Who;
  readonly before: string;
  readonly after: string;
}

export interface MarksFile {
  readonly name: string;
  readonly csv: string;
  /** The marks already in the gradebook that an import would replace. Show these first. */
  readonly changes: readonly CellChange[];
  /** How many students' marks it holds from this marking. */
  readonly written: number;
  /** The students who get no mark from it. An `unchanged` one has theirs already. */
  readonly leftAlone: readonly { student: Who; why: 'excused' | 'missing' | 'needs-review' | 'unchanged' }[];
  /** The marks that are left out because the LMS would drop them. `why` says what to do. */
  readonly dropped: readonly { student: Who; why: string }[];
  /** What else to know before importing it. */
  readonly notes: readonly string[];
}

/**
 * The file to import: who each student is, and one column. An LMS gets only the rows that have a new mark, since it
 * would write any other cell over whatever was entered after the export. A class list keeps all its rows.
 */
export function exportGradebook(marking: Marking, gradebook: Gradebook, chosen: Column): MarksFile {
  const { lms, roster } = gradebook;
  const max = readyToFill(chosen).max ?? marking.maxScore;
  const column = { ...chosen, max };
  const students = new Map(marking.students.map((student) => [student.key, student]));
  const changes: CellChange[] = [];
  const leftAlone: MarksFile['leftAlone'][number][] = [];
  const dropped: MarksFile['dropped'][number][] = [];
  const lines: Filled[] = [];

  for (const entry of roster) {
    const { key, id, cells } = entry;
    const marked = students.get(key);
    if (!marked) continue;
    const student = { key, id, name: marked.name };
    const identity = gradebook.identity.map((place) => cells[place] ?? '');
    const old = cells[column.index ?? -1] ?? '';
    const before = String(numberIn(old) ?? old);
    const isExcused = /^(ex|excused|exempt)$/i.test(old);
    if (isExcused || marked.score === null) {
      leftAlone.push({
        student,
        why: isExcused ? 'excused' : marked.status === 'missing' ? 'missing' : 'needs-review',
      });
      if (lms === 'plain')
        lines.push({ cells, identity, mark: numberIn(old) === undefined ? old : old.replace(',', '.') });
      continue;
    }
    const after = String(marking.maxScore ? roundScore((marked.score / marking.maxScore) * max, max) : 0);
    const why = FORMATS[lms].whyDropped?.(column, entry);
    if (before === after && lms !== 'plain') leftAlone.push({ student, why: 'unchanged' });
    else if (why) dropped.push({ student, why });
    else {
      // Blackboard has words in a cell that awaits its mark.
      const hadMark = lms === 'blackboard' ? /\d/.test(old) : !['', '-'].includes(old);
      if (hadMark && before !== after) changes.push({ student, before, after });
      const scaling = max === marking.maxScore ? '' : `\nIn the gradebook, this is ${after} out of ${max}.\n`;
      const feedback = lms === 'moodle' ? feedbackText(marking, marked) + scaling : undefined;
      lines.push({ cells, identity, mark: after, feedback });
    }
  }

  const csv = formatCsv(FORMATS[lms].write(gradebook, column, lines), new Set(roster.flatMap(({ ids }) => ids)));
  return {
    name: `${marking.assignment.id}-${lms === 'plain' ? 'marks' : lms}.csv`,
    csv: lms === 'plain' || lms === 'blackboard' ? forExcel(csv) : csv,
    changes,
    written: lines.length - (lms === 'plain' ? leftAlone.length : 0),
    leftAlone,
    dropped,
    notes: notesOn(gradebook, column, lines, marking.maxScore),
  };
}
