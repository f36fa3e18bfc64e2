import { Refusal } from '../../../life/errors.ts';
import { marked, needsReview, type Result } from '../../result.ts';
import type { Answer, Task } from '../../task.ts';

export function check({ options, solution }: Task<'choice'>, { choice }: Answer<'choice'>): Result {
  if (choice >= options.length)
    throw new Refusal(`There is no option ${choice}: they are numbered from 0 to ${options.length - 1}.`);
  if (!solution) return needsReview("This copy of the assignment has no key. Mark with the instructor's file.");
  const met = choice === solution.choice;
  return marked([
    { requirement: 'the right option is chosen', met, detail: met ? undefined : `You chose “${options[choice]}”.` },
  ]);
}
