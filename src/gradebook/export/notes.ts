import { countOf, listOf } from '../../words/numbers.ts';
import type { Column, Filled, Gradebook } from '../lms/gradebook.ts';

/** What the instructor should know before importing a file. */
export function notesOn(gradebook: Gradebook, column: Column, lines: readonly Filled[], maxScore: number): string[] {
  const { withoutId, lms, comments, roster, sheet } = gradebook;
  const replaced = lines.filter(({ cells, feedback }) => feedback && cells[comments ?? -1]).length;
  const garbled = roster.filter(({ garbledName }) => garbledName).length;
  const isMoodle = lms === 'moodle' && lines.length > 0;
  return [
    sheet !== undefined && `The class is read from the sheet "${sheet}".`,
    lines.length > 0 ? describeScaling(column, maxScore) : 'There is no new mark, and so nothing to import.',
    withoutId.length > 0 && `Rows with no id are left out: ${listOf(withoutId)}.`,
    garbled > 0 &&
      `The gradebook is not in UTF-8, so ${countOf(garbled, 'name')} with accents could not be read, and ${garbled > 1 ? 'are' : 'is'} left blank. To keep every name, save it as "CSV UTF-8".`,
    replaced > 0 && `The feedback replaces ${countOf(replaced, 'comment')} already in Moodle.`,
    isMoodle && comments === undefined && 'To import the feedback, turn on "Feedback comments" in Moodle.',
    isMoodle &&
      'Moodle skips a row that was graded after this worksheet was downloaded, so use a fresh one for each import.',
  ].filter((note) => note !== false);
}

function describeScaling({ title, index, max }: Column, maxScore: number): string {
  if (maxScore === 0) return 'No exercise counts, so every mark is 0.';
  const scale = max === maxScore ? `out of ${max}` : `scaled from ${maxScore} to ${max}`;
  return `The marks go into ${index === undefined ? 'a new column, ' : ''}"${title}", ${scale}.`;
}
