import { Refusal } from '../../../life/errors.ts';
import { checkName, checkSlider, isText } from '../../../notebook/notebook.ts';
import type { CheckContext } from '../../check/context.ts';
import { OUT_OF_BUDGET } from '../../check/requirements.ts';
import { outcomeIn } from '../../pieces.ts';
import type { Answer, Task } from '../../task.ts';
import { LANGUAGES } from '../code/languages.ts';
import { opaqueWithin } from '../code/values.ts';
import { mark } from './mark.ts';
import { fillInsOf, findingsOf, probe, probeId, solutionResults } from './probes.ts';
import { starterOf } from './starter.ts';
import { writeWork } from './work.ts';

export function solve(task: Task<'notebook'>): Answer<'notebook'> | undefined {
  const [language = 'javascript'] = task.languages;
  return isSolved(task) ? { notebook: writeWork(starterOf(task, language, 'solution')) } : undefined;
}

function isSolved(task: Task<'notebook'>): boolean {
  const fillIns = fillInsOf(task).filter(({ weight }) => weight !== 0);
  return fillIns.length > 0 && fillIns.every(({ solution }) => solution !== undefined);
}

/** Nothing is run without a solution, so opening a students' link loads no language. */
export async function verify(task: Task<'notebook'>, context: CheckContext): Promise<void> {
  for (const language of task.languages) {
    const starter = starterOf(task, language);
    for (const cell of starter.cells) {
      if (!isText(cell)) checkName(cell.name, language);
      if (cell.kind === 'slider') checkSlider(cell);
      if (starter.cells.find(({ id }) => id === cell.id) !== cell)
        throw new Refusal(`Two boards or sliders are called "${Object(cell).name}". Rename one.`);
    }
    if (!isSolved(task)) continue;
    const [right, blank] = [
      await solutionResults(task, language, context),
      await probe(task, { notebook: starter, starter }, context),
    ];
    for (const cell of fillInsOf(task)) {
      const where = `Cell ${task.cells.indexOf(cell) + 1}, "${cell.id}", in ${LANGUAGES[language].label}`;
      // Only its description leaves the sandbox, and that may be the same for a wrong one.
      const opaque = opaqueWithin(cell.checks?.map((_, at) => right.get(probeId(cell, at))?.value));
      if (opaque)
        throw new Refusal(
          `${where}: a check gives ${opaque}, which cannot be compared. End it with numbers, text or lists.`,
        );
      const findings = await findingsOf(task, cell, language, right, context);
      if (findings.includes(null)) throw new Refusal(`${where}: ${OUT_OF_BUDGET.feedback}`);
      const missed = findings.find((finding) => !finding?.met);
      const why = missed?.detail ?? missed?.failedCase?.found?.text;
      if (missed) throw new Refusal(`${where}: the solution does not pass. ${missed.fault} ${why}`);
      const free = (await findingsOf(task, cell, language, blank, context)).find((finding) => finding?.met);
      if (free) throw new Refusal(`${where}: as the starter stands, ${free.requirement}. Change one of the two.`);
    }
  }
  if (!task.nearMiss) return;
  const { pieces = {} } = await mark(task, task.nearMiss, context);
  const marked = fillInsOf(task).filter(({ weight }) => weight !== 0);
  if (marked.every(({ id }) => outcomeIn(pieces, id).result.credit === 1))
    throw new Refusal('The near miss passes. Add a check that it fails.');
}
