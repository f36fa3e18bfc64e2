import { closest, distance } from 'fastest-levenshtein';
import type { z } from 'zod';
import { Refusal } from '../life/errors.ts';

/** A fault in a file that someone wrote. The message says where it is, what is wrong and how to mend it. */
export class ContentError extends Refusal {
  override name = 'ContentError';
  readonly where: string;

  constructor(where: string, problem: string) {
    super(`${where}: ${problem}`);
    this.where = where;
  }
}

/** The mend for a name that is not known: the likely one, or else the choices, or else `otherwise`. */
export function suggest(name: string, known: readonly string[], otherwise?: string): string {
  const nearest = known.length > 0 ? closest(name, [...known]) : undefined;
  if (nearest && distance(name, nearest) <= Math.max(2, name.length / 3)) return `Did you mean "${nearest}"?`;
  return otherwise ?? `Choose from: ${known.join(', ')}.`;
}

export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  data: unknown,
  where: string,
): z.output<Schema> {
  const result = schema.safeParse(data, {
    error: (issue) => (issue.input === undefined ? 'is missing. Add it' : undefined),
    reportInput: true,
  });
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) => {
    const problem = describeLimit(issue) ?? issue.message;
    return issue.path.length ? `${issue.path.join('.')}: ${problem}` : problem;
  });
  throw new ContentError(where, problems.map((problem) => problem.replace(/(?<![.?])$/, '.')).join(' '));
}

/**
 * What came and what the limit is. Zod gives a field's one message for all its faults, so that of a list that is too
 * long may say only how to write a list. A message that names the limit is left as it is.
 */
function describeLimit(issue: z.core.$ZodIssue): string | undefined {
  if (issue.code !== 'too_big' && issue.code !== 'too_small') return undefined;
  const { input, message, inclusive } = issue;
  const figure = (value: number | bigint): string => value.toLocaleString('en', { maximumFractionDigits: 20 });
  const [bound, words] = issue.code === 'too_big' ? [issue.maximum, 'the limit is'] : [issue.minimum, 'the least is'];
  const isZods = /^Too (big|small)/.test(message);
  if (inclusive === false || (!isZods && message.replaceAll(',', '').includes(`${bound}`))) return undefined;
  if (typeof input === 'number') return `it is ${figure(input)}, and ${words} ${figure(bound)}`;
  if (typeof input !== 'string' && !Array.isArray(input)) return undefined;
  if (input.length === 0) return isZods ? 'is empty. Fill it in' : undefined;
  return `it has ${figure(input.length)}${typeof input === 'string' ? ' characters' : ''}, and ${words} ${figure(bound)}`;
}
