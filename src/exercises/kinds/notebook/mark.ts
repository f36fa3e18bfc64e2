import { obstacleIn } from '../../../notebook/jupyter/obstacles.ts';
import { isText, languageOf, type Notebook, type NotebookCell } from '../../../notebook/notebook.ts';
import { runnable } from '../../../notebook/runs.ts';
import type { CheckContext } from '../../check/context.ts';
import { OUT_OF_BUDGET } from '../../check/requirements.ts';
import { combined, piecesOf } from '../../pieces.ts';
import { marked, needsReview, type Result, smallestFailure, UNANSWERED } from '../../result.ts';
import type { Answer, Task } from '../../task.ts';
import { describeFault, type FillIn, type Judged, probe, probeId, type Results } from './probes.ts';
import { findingsByCell } from './retries.ts';
import { isLimit } from './run.ts';
import { idFor, roleOf } from './starter.ts';
import { cellsUnder, isUntouched, ownCodeIn, readWork, type Work, writtenFor } from './work.ts';

const NO_KEY = 'This copy of the assignment lacks the hidden checks, so the mark comes from the instructor’s file.';
const EDITED = 'A cell of the instructor’s had been changed, and the original was run.';

/** The notebook is given the checks' code and nothing else. The right values stay outside the sandbox. */
export async function mark(task: Task<'notebook'>, answer: Answer<'notebook'>, context: CheckContext): Promise<Result> {
  if (!answer.notebook.trim()) return UNANSWERED;
  const work = readWork(task, answer.notebook);
  const code = ownCodeIn(work);
  const results: Results = code.length > 0 ? await probe(task, work, context) : new Map();
  const judged = code.length > 0 ? [...(await findingsByCell(task, work, results, context))] : [];
  const pieces = piecesOf(task);
  const outcomes = pieces.map(({ id, task: written }) => {
    if (written) return [id, writtenOutcome(task, id, work.notebook)];
    const found = judged.find(([cell]) => cell.id === id);
    return [id, { answer: { code }, result: found ? resultOf(...found, work, results) : UNANSWERED }];
  });
  return combined(pieces, Object.fromEntries(outcomes));
}

function writtenOutcome(task: Task<'notebook'>, id: string, notebook: Notebook): { answer: unknown; result: Result } {
  const text = writtenFor(id, notebook);
  if (text) return { answer: { text }, result: needsReview('A written answer is marked by the instructor.') };
  const answers = task.cells.flatMap((cell) => ('question' in cell ? writtenFor(cell.id, notebook) : []));
  const strays = notebook.cells
    .flatMap((cell) => (cell.kind === 'prose' && roleOf(cell.id) === 'own' && cell.text.trim()) || [])
    .filter((stray) => !answers.some((each) => each.includes(stray)));
  // It may have been written as a comment.
  const code = cellsUnder(id, notebook).flatMap(({ text }) => (text.trim() ? text.replace(/^/gm, '    ') : []));
  if (strays.length + code.length === 0) return { answer: undefined, result: UNANSWERED };
  const elsewhere = code.length > 0 ? 'there is code beneath it' : 'the notebook has prose elsewhere';
  const result = needsReview(`This question has no answer in prose, but ${elsewhere}.`);
  return { answer: { text: [...code, ...strays].join('\n\n') }, result };
}

function resultOf(cell: FillIn, judged: Judged, work: Work, results: Results): Result {
  const { notebook, hasEditedGiven } = work;
  const id = idFor('answer', cell.id);
  const findings = judged.filter((finding) => finding !== null);
  const hasPassed = judged.length > 0 && judged.every((finding) => finding?.met);
  const hasOwnCells = runnable(notebook).some((each) => roleOf(each.id) === 'own' && each.kind === 'code');
  // The answer may have been written in a cell of the student's own.
  if (isUntouched(id, work) && !hasOwnCells && !hasPassed) return UNANSWERED;

  const limit = !hasPassed && limitOn(cell, notebook, results);
  if (limit) return { ...needsReview(limit), findings };
  if (judged.includes(null)) return { ...OUT_OF_BUDGET, findings };
  if (cell.hiddenChecks) return { ...needsReview(NO_KEY), findings };
  const result = marked(findings);
  if (hasPassed) return result;
  const own = results.get(id);
  const notes = [own?.fault && describeFault(own, notebook), result.feedback, hasEditedGiven && EDITED];
  const hidden = smallestFailure(findings)?.failedCase;
  const example = hidden && `Hidden check ${hidden.size} runs “${hidden.given[0]?.text}”. ${hidden.found?.text}`;
  return { ...result, feedback: [...notes, example].filter(Boolean).join(' ') };
}

/** Why a failure may be our doing: a cell that the answer could depend on was stopped, or needs what only Jupyter has. */
function limitOn(cell: FillIn, notebook: Notebook, results: Results): string | undefined {
  const place = notebook.cells.findIndex(({ id }) => id === idFor('answer', cell.id));
  const isOurs = (each: NotebookCell, index: number): boolean => {
    const fault = results.get(each.id)?.fault;
    if (!fault || (index > place && roleOf(each.id) !== 'own')) return false;
    const isForeign = languageOf(notebook) === 'python' && isText(each) && obstacleIn(each.text);
    return Boolean(isLimit(fault) || fault.lacks || fault.redeclares || isForeign);
  };
  const stopped = results.get(notebook.cells.find(isOurs)?.id ?? '');
  if (stopped) return describeFault(stopped, notebook);
  const faults = (cell.checks ?? []).flatMap((_, index) => results.get(probeId(cell, index))?.fault ?? []);
  const fault = faults.find((each) => isLimit(each) || each.lacks);
  return fault && `A check did not finish. ${isLimit(fault) ? fault.message : 'It needs a package that is not here.'}`;
}
