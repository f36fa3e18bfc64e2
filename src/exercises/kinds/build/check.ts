import { type BoardAnswer, cellsDrawn } from '../../answer.ts';
import type { CheckContext } from '../../check/context.ts';
import { checkRequirements, OUT_OF_BUDGET } from '../../check/requirements.ts';
import { marked, type Result } from '../../result.ts';
import type { Task } from '../../task.ts';

export async function check(
  { board, require }: Task<'build'>,
  answer: BoardAnswer,
  context: CheckContext,
): Promise<Result> {
  const findings = await checkRequirements(cellsDrawn(answer, board.world), board.world, require, context);
  return findings ? marked(findings) : OUT_OF_BUDGET;
}
