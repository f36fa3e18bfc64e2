import type { CodeFields } from './code-schema.ts';
import { languagesOf, starterIn } from './languages.ts';

const MOST_READINGS = 6;
/** Before a line at the margin that is no comment, and neither opens nor closes a bracket. */
const STATEMENT = /^(?=[^\s{})\]#/])/m;
const FUNCTION = /^(?:export )?(?:def|function|const|let|var) ([\w$]+)/g;
const METHOD = /^[ \t]*(?:def (\w+)|(?:\w+ )*([\w$]+) ?\(.*\{\s*$)/gm;

/** Whether two names differ at most in case and underscores. */
export function isAlike(one: string, other: string): boolean {
  const bare = (name: string): string => name.replaceAll('_', '').toLowerCase();
  return bare(one) === bare(other);
}

function declares(statement: string, name: string): boolean {
  const found = statement.matchAll(/^(export )?class /.test(statement) ? METHOD : FUNCTION);
  return Array.from(found).some(([, one, other]) => isAlike(one ?? other ?? '', name));
}

function essenceOf(statement: string): string {
  return statement.replace(/(#|\/\/).*|[\s;]/g, '');
}

/**
 * The starter, or an earlier try, is often left beside what was pasted in, and would hide that or clash with it. So this
 * gives the code as written, and then with each declaration of the function alone, the fullest last. No line moves.
 */
export function readingsOf(task: CodeFields, code: string): string[] {
  const starters = languagesOf(task).flatMap((language) => starterIn(language, task).split(STATEMENT).map(essenceOf));
  const statements = code.split(STATEMENT);
  const rivals = new Set(statements.filter((each) => declares(each, task.function)));
  const own = [...rivals].filter((each) => !starters.includes(essenceOf(each))).sort((a, b) => a.length - b.length);
  const keeping = (kept?: string): string =>
    statements.map((each) => (each !== kept && rivals.has(each) ? each.replace(/.+/g, '') : each)).join('');
  const readings = own.length > 0 ? own.slice(-MOST_READINGS).map(keeping) : [keeping()];
  return [...new Set([code, ...readings])].filter((each) => each.trim());
}
