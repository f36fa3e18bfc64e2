import type { Assignment } from '../../exercises/assignment.ts';
import { Refusal } from '../../life/errors.ts';
import type { Column, Gradebook } from './gradebook.ts';
import { asciiOf, isGarbled, requireLegible } from './lost-letters.ts';
import { naming, OpenQuestion } from './open-question.ts';

type Named = Pick<Assignment, 'id' | 'title'>;

/** Words that do not make a heading that of some other piece of work. */
const ANY_WORK =
  /^(gliderbook|game|of|life|homework|hw|assignment|exercises?|current|final|score|points|grade|marks?)$/;

/** "Week11" and "week-11" have the same words, and "Week 1.1" has others. */
function wordsOf(text: string): string {
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{M}]+|\p{N}+(?:[.-]\p{N}+)*\p{L}?(?!\p{L})|\p{N}+/gu);
  return ` ${words?.map((word) => word.replace(/^0+(?=\d)/, '').replaceAll('-', '.')).join(' ') ?? text} `;
}

/** A heading that has lost letters fits the name that it may have been. */
function wordsToCompare(heading: string, name: string): [string, string] {
  return isGarbled(heading) ? [wordsOf(asciiOf(heading)), wordsOf(asciiOf(name))] : [wordsOf(heading), wordsOf(name)];
}

function isCalled(heading: string, name: string): boolean {
  const [own, wanted] = wordsToCompare(heading, name);
  return own.replace(/(?<!\d) | (?!\d)/g, '') === wanted.replace(/(?<!\d) | (?!\d)/g, '');
}

/** "Life: Week 11" holds "Week 11". "Week 11 Essay" is another thing, and so is "Quiz 2" than "Quiz". */
function holds(heading: string, name: string, { id, title }: Named): boolean {
  const [own, wanted] = wordsToCompare(heading, name);
  const known = wordsToCompare(heading, `${title} ${id}`)[1];
  const rest = own.replace(wanted, ' ').split(' ').filter(Boolean);
  const fits = (word: string): boolean => ANY_WORK.test(word) || known.includes(` ${word} `);
  return own.includes(wanted) && /\p{L}/u.test(wanted) && rest.every(fits);
}

/** A copy of an assignment may keep last week's id, which then has another number than its title. */
function namesOf({ id, title }: Named): string[] {
  const [own, titles] = [id, title].map((name): string[] => name.match(/[1-9]\d*/g) ?? []);
  const isStale = own?.length && titles?.length && !own.some((number) => titles.includes(number));
  return isStale ? [title] : [title, id];
}

/**
 * The one column that is named after the assignment. Moodle's worksheet is the assignment's own. A class list with no
 * such column, or an export with no columns at all, gets a new one. Otherwise there is no default.
 */
export function defaultColumn({ lms, columns }: Gradebook, assignment: Named): Column | undefined {
  const { title } = assignment;
  if (lms === 'moodle') return columns[0];
  const named = [isCalled, holds]
    .flatMap((fits) =>
      namesOf(assignment).map((name) => columns.filter((column) => fits(column.title, name, assignment))),
    )
    .find(({ length }) => length > 0);
  if (named) return named.length === 1 ? named[0] : undefined;
  return lms === 'plain' || columns.length === 0 ? { heading: title, title } : undefined;
}

/** The column with this heading or title, or the default if none is asked for, ready to be filled. */
export function chooseColumn(gradebook: Gradebook, assignment: Named, name?: string, max?: number): Column {
  return naming(gradebook.file, () => readyToFill(findColumn(gradebook, assignment, name), max));
}

/** A column that is already there takes no mark until its maximum is known. */
export function readyToFill(column: Column, max?: number): Column {
  requireLegible(column.heading, 'the heading');
  if (column.max && max !== undefined && max !== column.max)
    throw new Refusal(
      `it says that "${column.title}" is out of ${column.max}, and not ${max}. Change that in the LMS.`,
    );
  if (needsMaximum(column) && max === undefined)
    throw new OpenQuestion('max', `it does not say what "${column.title}" is out of, so marks cannot be scaled to it`);
  return { ...column, max: column.max || max };
}

export function needsMaximum({ index, max }: Column): boolean {
  return index !== undefined && !max;
}

function findColumn(gradebook: Gradebook, assignment: Named, name: string | undefined): Column {
  const { lms, columns } = gradebook;
  const ask = (problem: string): never => {
    const headings = columns.map(({ heading }) => heading);
    throw new OpenQuestion('column', problem, headings);
  };
  if (name === undefined)
    return defaultColumn(gradebook, assignment) ?? ask(`it is not clear which column is for "${assignment.title}"`);
  const [column, ...others] =
    [
      columns.filter(({ heading }) => heading === name.trim()),
      columns.filter(({ heading, title }) =>
        [heading, title, heading.replace(/<.*>$/, '')].some((each) => isCalled(each, name)),
      ),
    ].find(({ length }) => length > 0) ?? [];
  if (others.length > 0) return ask(`more than one column is called "${name}"`);
  if (column) return column;
  const takesNewColumn = lms === 'plain' || lms === 'moodle-grades' || columns.length === 0;
  return takesNewColumn ? { heading: name, title: name } : ask(`no column is called "${name}"`);
}
