import type { Assignment } from '../../exercises/assignment.ts';
import { Refusal } from '../../life/errors.ts';
import type { Column, Gradebook } from './gradebook.ts';
import { asciiOf, isGarbled, requireLegible } from './lost-letters.ts';
import { naming, OpenQuestion } from './open-question.ts';

type Named = Pick<Assignment, 'id' | 'title'>;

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

/** "Life: Week 11" holds "Week 11". "Quiz 2" is another thing than "Quiz", and so is "Essay 1" than "1". */
function holds(heading: string, name: string): boolean {
  const [own, wanted] = wordsToCompare(heading, name);
  const at = own.indexOf(wanted);
  return at >= 0 && /\p{L}/u.test(wanted) && !/^\p{N}/u.test(own.slice(at + wanted.length));
}

/**
 * The one column that is named after the assignment. Moodle's worksheet is the assignment's own. A class list with no
 * such column, or an export with no columns at all, gets a new one. Otherwise there is no default.
 */
export function defaultColumn({ lms, columns }: Gradebook, { id, title }: Named): Column | undefined {
  if (lms === 'moodle') return columns[0];
  // A copy of an assignment may keep the id of last week's, so the title goes first.
  const named = [isCalled, holds]
    .flatMap((fits) => [title, id].map((name) => columns.filter((column) => fits(column.title, name))))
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
