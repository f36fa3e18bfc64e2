import type { Cell } from '../../../life/cell.ts';
import { without } from '../../../life/pattern.ts';
import { countOf } from '../../../words/numbers.ts';
import { type BoardAnswer, cellsDrawn } from '../../answer.ts';
import { isFarOver, markedWithin } from '../../check/allowance.ts';
import type { CheckContext } from '../../check/context.ts';
import { checkRequirements, OUT_OF_BUDGET } from '../../check/requirements.ts';
import { marked, type Result } from '../../result.ts';
import type { Task } from '../../task.ts';
import { couldHaveArrived } from './arrival.ts';
import { glidersIn } from './gliders.ts';

/** The answer is the whole board: what was given, and the gliders. Only using too many of them earns partial credit. */
export async function check(task: Task<'collide'>, answer: BoardAnswer, context: CheckContext): Promise<Result> {
  const { cells: given, world } = task.board;
  const drawn = cellsDrawn(answer, world);
  const refuse = (requirement: string, detail: string, cells: readonly Cell[]): Result =>
    marked([{ requirement, met: false, detail, evidence: { start: drawn, world, generation: 0, cells } }]);

  const removed = without(given, drawn);
  if (removed.length > 0)
    return refuse('the given cells stay', `You removed ${countOf(removed.length, 'cell')}.`, removed);
  const added = without(drawn, given);
  const gliders = glidersIn(added);
  const others = without(
    added,
    gliders.flatMap(({ cells }) => cells),
  );
  if (gliders.length === 0 || others.length > 0) {
    const detail =
      added.length === 0
        ? 'You placed none.'
        : `${countOf(others.length, 'cell is', 'cells are')} not part of a separate glider.`;
    return refuse('only gliders are added', detail, others);
  }
  const fewEnough = `at most ${countOf(task.gliders, 'glider is', 'gliders are')} added`;
  const tooMany = refuse(fewEnough, `You added ${gliders.length}.`, added);
  if (isFarOver(gliders.length, task.gliders)) return tooMany;
  if (!couldHaveArrived(given, gliders, context.stepper)) {
    return refuse(
      'the gliders could have come from far away',
      'On the way here they would already have met something. Choose another path.',
      added,
    );
  }

  const goal = await checkRequirements(drawn, world, task.require, context);
  if (!goal) return OUT_OF_BUDGET;
  return markedWithin(goal, gliders.length > task.gliders ? tooMany.findings : [{ requirement: fewEnough, met: true }]);
}
