import type { CodeFields } from './code-schema.ts';
import { LANGUAGES, languagesOf, starterIn } from './languages.ts';

/** Before a line at the margin that is no comment, and closes no bracket. */
const STATEMENT = /^(?=[^\s})\]#/])/m;
const DECLARED = /^(?:export )?(?:def|function|const|let|var) ([\w$]+)/;

function essenceOf(statement: string): string {
  return statement.replace(/(#|\/\/).*|[\s;]/g, '');
}

/** Code without the starter's function, in either language, wherever that is untouched. Every line stays where it was. */
export function withoutStarter(task: CodeFields, code: string): string {
  const starters = languagesOf(task).flatMap((language) => {
    const names = [task.function, LANGUAGES[language].nameOf(task.function)];
    const statements = starterIn(language, task).split(STATEMENT);
    return statements.filter((each) => names.includes(DECLARED.exec(each)?.[1] ?? '')).map(essenceOf);
  });
  return code
    .split(STATEMENT)
    .map((statement) => (starters.includes(essenceOf(statement)) ? statement.replace(/.+/g, '') : statement))
    .join('');
}
