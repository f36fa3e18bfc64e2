import { ContentError, suggest } from '../input/content-error.ts';
import { contains } from '../life/cell.ts';
import { Refusal } from '../life/errors.ts';
import { parseRleBody } from '../life/formats/rle.ts';
import { History } from '../life/history.ts';
import type { Pattern } from '../life/pattern.ts';
import { seededRandom } from '../life/soup.ts';
import { type Answer, boardAnswer, cellsOfAnswer } from './answer.ts';
import type { Assignment } from './assignment.ts';
import { barredPattern } from './check/barred.ts';
import { checkAnswer } from './check/check.ts';
import type { CheckContext } from './check/context.ts';
import { verifyCode } from './code/verify-code.ts';
import type { Exercise } from './exercise-schema.ts';
import { findNamed, type NamedPattern, namesOf } from './names.ts';
import { solutionOf } from './solution.ts';
import { startingAnswer } from './starting-answer.ts';
import type { Task } from './task.ts';
import { layOut } from './variant.ts';

const MOST_CELLS_TO_PREDICT = 4096;

/**
 * Throws unless every variant is fit to set: it fits its board, its solution passes, and doing nothing earns nothing.
 * Run it on an exercise from someone's file before showing or marking it.
 */
export async function verifyExercise(exercise: Exercise, context: CheckContext, where: string): Promise<void> {
  for (const [index, variant] of exercise.variants.entries()) {
    try {
      await verifyTask(layOut(variant, 'none', seededRandom(index)), context);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new ContentError(exercise.variants.length > 1 ? `${where}: variant ${index + 1}` : where, error.message);
    }
  }
}

/** Verifies the exercises that an assignment spells out. Those from the bank were verified when the site was built. */
export async function verifyAssignment({ items }: Assignment, context: CheckContext, where: string): Promise<void> {
  for (const { id, exercise, fromBank } of items) {
    if (!fromBank) await verifyExercise(exercise, context, `${where}: exercise "${id}"`);
  }
}

async function verifyTask(task: Task, context: CheckContext): Promise<void> {
  const refuseUnframed = (cells: Pattern, what: string): void => {
    if (cells.some((cell) => task.board && !contains(task.board.view, cell))) {
      throw new Refusal(`${what} does not fit on the board. Make the board larger.`);
    }
  };
  refuseUnframed(task.board?.cells ?? [], 'The pattern');
  if (task.kind === 'rule')
    refuseUnframed(
      task.evidence.flatMap(({ before, after }) => [...before, ...after]),
      'The evidence',
    );
  if (task.kind === 'complete') {
    const { x, y, width, height } = task.region;
    refuseUnframed([task.region, { x: x + width - 1, y: y + height - 1 }], 'The region');
  }
  if ((task.kind === 'predict' || task.kind === 'reverse') && task.board.cells.length === 0)
    throw new Refusal('The board is empty. Give it an "rle".');
  if (task.kind === 'predict') {
    // This refuses an explosion before the checker, which has no cap, is asked to run it.
    const history = new History(task.board.cells, task.board.world, { maxPopulation: MOST_CELLS_TO_PREDICT });
    await history.at(BigInt(task.generations), context.signal);
  }
  if ('require' in task) verifyNames(task, context);
  if (task.kind === 'code') await verifyCode(task, context);

  const solution = await solutionOf(task, context);
  if (solution && 'rle' in solution) refuseUnframed(cellsOfAnswer(solution), 'The solution');
  const check = (answer: Answer | undefined): ReturnType<typeof checkAnswer> => checkAnswer(task, answer, context);
  const solved = solution && (await check(solution));
  if (solved && solved.credit !== 1) throw new Refusal(`The solution does not pass. ${solved.feedback}`);
  if (((await check(startingAnswer(task))).credit ?? 0) > 0) {
    throw new Refusal('A student who does nothing would earn marks. Change the board or what is asked.');
  }
  if (task.kind === 'reverse' && (await check(boardAnswer(task.board.cells))).credit === 1) {
    throw new Refusal('The target does not change, so a copy of it would pass. Give a target that is no still life.');
  }
  if ((await check(task.nearMiss)).credit === 1) throw new Refusal('The near miss passes. Tighten what is asked.');
}

function verifyNames({ require }: Task<'build' | 'complete' | 'collide'>, { library, catalogue }: CheckContext): void {
  for (const entry of require.not ?? []) barredPattern(entry, library);
  const isObject = ({ rle }: NamedPattern): boolean => Boolean(catalogue.nameOf(parseRleBody(rle), catalogue.rule));
  for (const name of [require.name ?? [], Object.keys(require.leaves ?? {})].flat()) {
    const named = findNamed(library, name);
    if (named && isObject(named)) continue;
    const mend = named
      ? `The ${named.name} is several objects, or does not repeat.`
      : suggest(name, library.filter(isObject).flatMap(namesOf), 'The pattern library lists them all.');
    throw new Refusal(`No still life, oscillator or spaceship is called "${name}". ${mend}`);
  }
}
