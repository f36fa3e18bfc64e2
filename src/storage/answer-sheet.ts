import stringify from 'fast-json-stable-stringify';
import type { Assignment, AssignmentItem } from '../exercises/assignment.ts';
import { foldId, seedFor } from '../exercises/seed.ts';
import type { Task } from '../exercises/task.ts';
import { taskFor } from '../exercises/variant.ts';
import { type Attempt, type StudentWork, type WorkCopy, withAttempts } from './assignment-work.ts';
import { isGiven } from './given-answer.ts';

/** One exercise as it stands for one student. */
export interface SheetRow {
  /** From 1. */
  readonly number: number;
  readonly item: AssignmentItem;
  readonly task: Task;
  readonly answer?: Attempt['answer'];
  /** The revision that the answer was given under. */
  readonly revision: string;
  /** What has changed the task since the answer was given. */
  readonly changedBy?: 'instructor' | 'id';
}

export interface AnswerSheet {
  readonly student: StudentWork;
  readonly rows: readonly SheetRow[];
}

/** A task must stay the same object from one edit to the next, or its board would start afresh. */
const tasksByItem = new WeakMap<AssignmentItem, Map<number, Task>>();

function taskOf(assignment: Assignment, item: AssignmentItem, studentId: string): Task {
  const seed = seedFor(assignment.id, item.id, studentId);
  const tasks = tasksByItem.get(item) ?? new Map<number, Task>();
  const task = tasks.get(seed) ?? taskFor(item.exercise, seed);
  tasksByItem.set(item, tasks.set(seed, task));
  return task;
}

/** Hints and keys may be turned with a board that looks the same either way. */
function askedIn({ hints, explanation, solution, nearMiss, ...asked }: Task): string {
  return stringify(asked);
}

function fits({ revision, studentId }: Attempt, assignment: Assignment, item: AssignmentItem, task: Task): boolean {
  if (revision !== item.revision || studentId === null) return false;
  const given = taskOf(assignment, item, studentId);
  return given === task || askedIn(given) === askedIn(task);
}

/** Each exercise with the latest answer to this very task or, failing that, the latest to another version of it. */
export function answerSheet(assignment: Assignment, student: StudentWork): AnswerSheet {
  const rows = assignment.items.map((item, index): SheetRow => {
    const task = taskOf(assignment, item, student.id);
    const attempts = student.attempts.filter(({ exercise }) => exercise === item.id);
    const fitting = attempts.findLast((attempt) => fits(attempt, assignment, item, task));
    const { answer, revision = item.revision } = fitting ?? attempts.findLast((attempt) => attempt.answer) ?? {};
    const cause = revision === item.revision ? 'id' : 'instructor';
    return { number: index + 1, item, task, answer, revision, changedBy: answer && !fitting ? cause : undefined };
  });
  return { student, rows };
}

/** An answer to the task that this student sees now. */
export function attemptAt(item: AssignmentItem, studentId: string, answer: object | undefined): Attempt {
  return { exercise: item.id, revision: item.revision, studentId: foldId(studentId), answer: answer && { ...answer } };
}

/** A row's answer as an attempt that, put back on the sheet, still asks for any second look that it did. */
export function attemptIn({ item, revision, answer, changedBy }: SheetRow, studentId: string): Attempt {
  return { exercise: item.id, revision, studentId: changedBy === 'id' ? null : foldId(studentId), answer };
}

export function isAnswered({ answer }: Pick<SheetRow, 'answer'>): boolean {
  return isGiven(answer);
}

/** What goes into a submission. `otherVariant` lets another device go on asking for a second look. */
export function copyOf({ student: { id, name }, rows }: AnswerSheet): WorkCopy {
  const answers = rows
    .filter(isAnswered)
    .map(({ item, answer, revision, changedBy }) => [
      item.id,
      { ...answer, revision, ...(changedBy === 'id' && { otherVariant: true }) },
    ]);
  return { id, name, answers: Object.fromEntries(answers) };
}

/** The exercises whose answer is not the one in a copy. */
export function rowsUnlike(sheet: AnswerSheet, copy: WorkCopy): SheetRow[] {
  const [here, there] = [copyOf(sheet), copy].map(({ answers }) => new Map(Object.entries(answers)));
  return sheet.rows.filter(({ item: { id } }) => stringify(here?.get(id)) !== stringify(there?.get(id)));
}

/** How the work compares with the last copy that the student took away. */
export function copyStatus(sheet: AnswerSheet): 'none' | 'current' | 'outdated' {
  const { id, name, lastCopy } = sheet.student;
  if (!lastCopy) return 'none';
  return lastCopy.id === id && lastCopy.name === name && rowsUnlike(sheet, lastCopy).length === 0
    ? 'current'
    : 'outdated';
}

/** Puts answers from elsewhere on a student's sheet, even those that were given to another version of the task. */
export function withAnswersShown(assignment: Assignment, student: StudentWork, added: readonly Attempt[]): StudentWork {
  const items = assignment.items.filter(({ id }) => added.some(({ exercise }) => exercise === id));
  const wouldHide = (old: Attempt): boolean =>
    items.some((item) => item.id === old.exercise && fits(old, assignment, item, taskOf(assignment, item, student.id)));
  return withAttempts({ ...student, attempts: student.attempts.filter((old) => !wouldHide(old)) }, added);
}

/** Those of some attempts that answer what a sheet leaves unanswered. */
export function attemptsForGaps({ rows }: AnswerSheet, attempts: readonly Attempt[]): Attempt[] {
  const gaps = new Set(rows.filter((row) => !isAnswered(row)).map(({ item }) => item.id));
  return attempts.filter(({ exercise, answer }) => answer && gaps.has(exercise));
}
