// A notebook's cells share their names, so a right answer can fail its checks because of some other code.
import { isText, languageOf } from '../../../notebook/notebook.ts';
import type { RunCell } from '../../../sandbox/requests.ts';
import type { CheckContext } from '../../check/context.ts';
import type { Task } from '../../task.ts';
import {
  cellsToRun,
  type FillIn,
  fillInsOf,
  findingsOf,
  type Judged,
  probesOf,
  type Results,
  runSilently,
} from './probes.ts';
import { isLimit } from './run.ts';
import { idFor, roleOf } from './starter.ts';
import { isUntouched, type Work } from './work.ts';

interface Failure {
  readonly work: Work;
  /** Those that no limit stopped. */
  readonly cells: readonly RunCell[];
  /** The checks of each answer that has failed so far, by the id of its cell. */
  readonly checks: ReadonlyMap<string, RunCell[]>;
}

/** Each gives other cells and checks to run, or none if it would change nothing. */
const RETRIES: readonly ((failure: Failure) => RunCell[])[] = [inPlace, withoutOwnCells, withoutStarters];

/** What each cell's checks find at the end of the notebook or, if that is better, in a retry. */
export async function findingsByCell(
  task: Task<'notebook'>,
  work: Work,
  atEnd: Results,
  context: CheckContext,
): Promise<Map<FillIn, Judged>> {
  const language = languageOf(work.notebook);
  const found = new Map<FillIn, Judged>();
  for (const cell of fillInsOf(task)) found.set(cell, await findingsOf(task, cell, language, atEnd, context));

  const wasStopped = ({ id }: RunCell): boolean => isLimit(atEnd.get(id)?.fault);
  const passes = (judged: Judged = []): number => judged.filter((finding) => finding?.met).length;
  const cells = cellsToRun(work).filter((cell) => !wasStopped(cell));
  for (const retry of RETRIES) {
    const failed = fillInsOf(task).filter(
      (cell) =>
        found.get(cell)?.some((finding) => finding?.met === false) && !probesOf(cell, language).some(wasStopped),
    );
    const checks = new Map(failed.map((cell) => [idFor('answer', cell.id), probesOf(cell, language)]));
    const others = failed.length > 0 ? retry({ work, cells, checks }) : [];
    if (others.length === 0) continue;
    const results = await runSilently(task, others, language, context);
    for (const cell of failed.filter((each) => probesOf(each, language).every(({ id }) => results.has(id)))) {
      const again = await findingsOf(task, cell, language, results, context);
      if (passes(again) > passes(found.get(cell))) found.set(cell, again);
    }
  }
  return found;
}

/** A cell further down may have reused a name. */
function inPlace({ work, cells, checks }: Failure): RunCell[] {
  const mixed = cells.flatMap((cell) => [
    cell,
    ...((checks.has(cell.id) && !isUntouched(cell.id, work) && checks.get(cell.id)) || []),
  ]);
  return mixed.slice(0, mixed.findLastIndex((cell) => 'probe' in cell) + 1);
}

/** An experiment above may have changed a fixed value. */
function withoutOwnCells(failure: Failure): RunCell[] {
  const cells = inPlace(failure);
  const kept = cells.filter((cell) => 'probe' in cell || roleOf(cell.id) !== 'own');
  return kept.length < cells.length ? kept : [];
}

const DEFINED = /^(?:(?:def|class|function|const|let|var) +([\w$]+)|(\w+) *=)/gm;
const namesIn = (code: string): unknown[] => [...code.matchAll(DEFINED)].map(([, declared, set]) => declared ?? set);

/** The answer may have been pasted beside its starter, in the same cell or another, and the starter left to undo it. */
function withoutStarters({ work, cells, checks }: Failure): RunCell[] {
  const own = cells.flatMap((cell) => ('code' in cell && roleOf(cell.id) === 'own' ? namesIn(cell.code) : []));
  const stripped = cells.map((cell) => {
    const starter = work.starter.cells
      .filter(isText)
      .find(({ id }) => id === cell.id)
      ?.text.trim();
    if (!starter || !checks.has(cell.id) || !('code' in cell) || !cell.code.includes(starter)) return cell;
    const code = cell.code.replace(starter, '');
    const defined = [...own, ...namesIn(code)];
    return namesIn(starter).some((name) => defined.includes(name)) ? { ...cell, code } : cell;
  });
  return stripped.some((cell, at) => cell !== cells[at]) ? [...stripped, ...[...checks.values()].flat()] : [];
}
