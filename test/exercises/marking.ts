import { nodeSandbox } from '../../src/build/node-sandbox.ts';
import { readLibrary } from '../../src/course/read-course.ts';
import { boardAnswer } from '../../src/exercises/answer.ts';
import { checkAnswer } from '../../src/exercises/check/check.ts';
import { parseExercise } from '../../src/exercises/exercise-schema.ts';
import type { Task } from '../../src/exercises/task.ts';
import { taskFor } from '../../src/exercises/variant.ts';
import { createCatalogue } from '../../src/life/analysis/catalogue.ts';
import { parseRleBody } from '../../src/life/formats/rle.ts';
import { type Pattern, translate, union } from '../../src/life/pattern.ts';
import { classic, OBJECTS } from '../life/analysis/classics.ts';

const names = OBJECTS.map(({ name, rle, period = 1 }) => ({ name, rle, period }));
export const context = { library: readLibrary('content'), catalogue: createCatalogue(names), sandbox: nodeSandbox() };

export const exerciseOf = (fields: object) => parseExercise({ id: 'one', prompt: 'Do it.', ...fields }, 'one.yaml');
export const taskOf = (fields: object) => taskFor(exerciseOf(fields), 1);

/** A classic pattern by its id, or an RLE, with its corner at x, y. */
export const at = (pattern: string, x = 0, y = 0) =>
  translate(pattern.endsWith('!') ? parseRleBody(pattern) : classic(pattern), x, y);

export const mark = (task: Task, answer: unknown) => checkAnswer(task, answer, context);
export const draw = (task: Task, ...parts: Pattern[]) => mark(task, boardAnswer(union(...parts)));
export const build = (require: object, ...parts: Pattern[]) => draw(taskOf({ kind: 'build', require }), ...parts);

/** The board field that holds these cells. */
export function boardOf(size: string, ...parts: Pattern[]) {
  const { rle, x, y } = boardAnswer(union(...parts));
  return { size, rle, at: `${x},${y}` };
}
