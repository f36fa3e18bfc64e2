import { needsReview, type Result, UNANSWERED } from '../../result.ts';
import type { Answer, Task } from '../../task.ts';

export function check(_: Task<'text'>, { text }: Answer<'text'>): Result {
  return text.trim() ? needsReview('A written answer is marked by the instructor.') : UNANSWERED;
}
