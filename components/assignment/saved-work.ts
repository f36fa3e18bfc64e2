import type { Assignment } from '../../src/exercises/assignment.ts';
import { answerSheet, copyStatus, isAnswered } from '../../src/storage/answer-sheet.ts';
import { ANSWERS } from '../../src/storage/kinds/answers.ts';
import { documentsOf, store } from '../saved/store.ts';
import { Desk } from './desk.ts';

/** The latest desk for each assignment that this page has opened. */
const desks = new Map<string, Desk>();

export async function openDesk(assignment: Assignment, fragment: string): Promise<Desk> {
  const desk = new Desk(assignment, fragment, documentsOf(ANSWERS));
  await desk.documents.load();
  desks.set(assignment.id, desk);
  return desk;
}

function isAllDownloaded({ assignment, students }: Desk): boolean {
  const sheets = students.map((student) => answerSheet(assignment, student));
  return sheets.every((sheet) => !sheet.rows.some(isAnswered) || copyStatus(sheet) === 'current');
}

// The store asks before a page with unsaved work closes. A student who has every answer in their file is not asked.
addEventListener(
  'beforeunload',
  (event) => {
    if (store.fault && desks.size > 0 && [...desks.values()].every(isAllDownloaded)) event.stopImmediatePropagation();
  },
  { capture: true },
);
