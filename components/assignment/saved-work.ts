import type { Assignment } from '../../src/exercises/assignment.ts';
import { answerSheet, copyStatus, isAnswered } from '../../src/storage/answer-sheet.ts';
import { ANSWERS } from '../../src/storage/kinds/answers.ts';
import { documentsOf, store } from '../saved/store.ts';
import { LocalAnswers } from './local-answers.ts';

/** The answers held for each assignment that this page has opened. */
const opened = new Map<string, LocalAnswers>();

export async function openLocalAnswers(assignment: Assignment, fragment: string): Promise<LocalAnswers> {
  const localAnswers = new LocalAnswers(assignment, fragment, documentsOf(ANSWERS));
  await localAnswers.documents.load();
  opened.set(assignment.id, localAnswers);
  return localAnswers;
}

function isAllDownloaded({ assignment, students }: LocalAnswers): boolean {
  const sheets = students.map((student) => answerSheet(assignment, student));
  return sheets.every((sheet) => !sheet.rows.some(isAnswered) || copyStatus(sheet) === 'current');
}

// The store asks before a page with unsaved work closes. A student who has every answer in their file is not asked.
addEventListener(
  'beforeunload',
  (event) => {
    if (store.fault && opened.size > 0 && [...opened.values()].every(isAllDownloaded)) event.stopImmediatePropagation();
  },
  { capture: true },
);
