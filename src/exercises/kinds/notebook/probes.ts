import { Refusal } from '../../../life/errors.ts';
import { languageOf, type Notebook } from '../../../notebook/notebook.ts';
import { runnable, toRunCell } from '../../../notebook/runs.ts';
import type { CellResult, Language, RunCell } from '../../../sandbox/requests.ts';
import type { CheckContext } from '../../check/context.ts';
import type { Finding } from '../../result.ts';
import type { Task } from '../../task.ts';
import { judge } from './judge.ts';
import { runPastLimits } from './run.ts';
import { codeIn, isFromSolution, type WrittenCell } from './schema.ts';
import { roleOf, starterOf } from './starter.ts';
import type { Work } from './work.ts';

export type FillIn = WrittenCell<'starter'>;
/** Null for a check that the engine could not decide. */
export type Judged = (Finding | null)[];
export type Results = ReadonlyMap<string, CellResult>;

export const fillInsOf = ({ cells }: Task<'notebook'>): FillIn[] => cells.filter((cell) => 'starter' in cell);
export const probeId = ({ id }: FillIn, index: number): string => `check:${id}#${index}`;

type Runnable = Pick<Work, 'notebook' | 'starter'>;

/** With the starter's own boards and sliders. */
export function cellsToRun({ notebook, starter }: Runnable): RunCell[] {
  return runnable(notebook).map((cell) =>
    toRunCell((roleOf(cell.id) === 'input' && starter.cells.find(({ id }) => id === cell.id)) || cell),
  );
}

export function probesOf(cell: FillIn, language: Language): RunCell[] {
  return (cell.checks ?? []).map(({ value }, at) => ({ id: probeId(cell, at), probe: codeIn(value, language) ?? '' }));
}

export function runSilently(
  task: Task<'notebook'>,
  cells: RunCell[],
  language: Language,
  context: CheckContext,
): Promise<Results> {
  const { sandbox, signal } = context;
  if (!sandbox) throw new Error('A notebook cannot be checked without a sandbox.');
  const options = { language, signal, isSilent: true, timeLimitMs: task.seconds && task.seconds * 1000 };
  const isSameCell = (id: string, stopped: string): boolean => id.startsWith(`${stopped.split('#')[0]}#`);
  return runPastLimits(cells, sandbox, options, isSameCell);
}

/** From the top, and then every check. */
export function probe(task: Task<'notebook'>, work: Runnable, context: CheckContext): Promise<Results> {
  const language = languageOf(work.notebook);
  const probes = fillInsOf(task).flatMap((cell) => probesOf(cell, language));
  return runSilently(task, [...cellsToRun(work), ...probes], language, context);
}

const solved = new WeakMap<Task, Map<Language, Results>>();

/** What the instructor's own notebook gives. It is run once for a class. */
export async function solutionResults(
  task: Task<'notebook'>,
  language: Language,
  context: CheckContext,
): Promise<Results> {
  const known = solved.get(task) ?? new Map<Language, Results>();
  const notebook = starterOf(task, language, 'solution');
  const results = known.get(language) ?? (await probe(task, { notebook, starter: notebook }, context));
  const fault = [...results.values()].find((result) => result.fault);
  if (fault) throw new Refusal(`The solution does not run. ${describeFault(fault, notebook)}`);
  solved.set(task, known.set(language, results));
  return results;
}

export async function findingsOf(
  task: Task<'notebook'>,
  cell: FillIn,
  language: Language,
  results: Results,
  context: CheckContext,
): Promise<Judged> {
  const { checks = [] } = cell;
  const findings: Judged = [];
  for (const [index, check] of checks.entries()) {
    const id = probeId(cell, index);
    const expected = isFromSolution(check)
      ? (await solutionResults(task, language, context)).get(id)?.value
      : check.expect;
    const number = checks.slice(0, index + 1).filter(({ hidden }) => !hidden === !check.hidden).length;
    findings.push(await judge({ check, number, result: results.get(id) as CellResult, expected, language }, context));
  }
  return findings;
}

export function describeFault({ id, fault }: CellResult, { cells }: Notebook): string {
  const number = cells.findIndex((cell) => cell.id === id) + 1;
  const where = number > 0 ? `Cell ${number}` : `A check of "${id.replace(/^check:|#.*/g, '')}"`;
  return `${where} did not finish. ${fault?.message.replace(/(?<![.?!])$/, '.')}`;
}
