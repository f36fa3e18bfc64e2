import { Refusal } from '../../life/errors.ts';
import { cellsAt, foldHeading, identityHeadings, maximumIn } from './cells.ts';
import type { Format, Row } from './gradebook.ts';
import { isGarbled, requireLegible } from './lost-letters.ts';
import { type Layout, layoutOf, resemblesWorksheet } from './moodle-layout.ts';

// The structure shows where these words are, and not what they mean.
const NO =
  /^(no|non|nein|nee|nej|nei|não|nie|ne|nem|nu|ei|hayır|нет|ні|не|όχι|לא|لا|いいえ|否|아니오|아니요|tidak|không)$/iu;
const DRAFT = /draft|entwurf|brouillon|borrador|bozza|rascunho|concept|utkast|kladde|luonnos|черновик|下書き|草稿/iu;
const LATE = /\blate\b|(zu |ver)spät|en retard|\btarde\b|de retraso|in ritardo|atrasad|te laat/iu;

/** The offline grading worksheet. Only it shares the participant ids that Moodle writes into the names of files. */
export const moodle: Format = {
  lms: 'moodle',
  isHeader: (row, below) => layoutOf(row, below) !== undefined || resemblesWorksheet(row, below),

  read(header, allRows) {
    const layout = layoutOf(header, allRows);
    if (!layout)
      throw new Refusal("it looks like Moodle's worksheet, with its columns moved or changed. Download it again.");
    const { identifier, ids, grade, gradeDate, comments } = layout;
    const rows = allRows.filter((row) => /\d$/.test(row[identifier] ?? ''));
    const at = (row: Row, place = -1): string => row[place] ?? '';
    for (const place of [identifier, grade, gradeDate]) requireLegible(at(header, place), 'the heading');
    const roster = rows.map((cells) => {
      for (const place of [identifier, gradeDate, layout.group]) requireLegible(at(cells, place), 'the cell');
      const status = at(cells, layout.status);
      return {
        ids: cellsAt(cells, [...ids, identifier]),
        name: at(cells, layout.name),
        senderId: /\d+$/.exec(at(cells, identifier))?.[0],
        groups: [at(cells, layout.group)],
        late: LATE.test(status) || (/^submitted/i.test(status) ? false : undefined),
        isDraft: DRAFT.test(status),
        isLocked: NO.test(at(cells, layout.canChange)),
        cells,
      };
    });
    const isLegible = (place: number): boolean => !isGarbled(at(header, place));
    const heading = at(header, grade);
    return {
      identity: [identifier, layout.name ?? [], ids].flat().filter(isLegible),
      roster,
      columns: [{ heading, title: heading, index: grade, max: maximumOf(header, rows, layout) }],
      gradeDate,
      comments: isLegible(comments ?? -1) ? comments : undefined,
    };
  },

  whyDropped: (_, { isLocked }) =>
    isLocked
      ? 'the worksheet says that the grade cannot be changed. Unlock it, or remove its override, in the gradebook, and download the worksheet again.'
      : undefined,

  write(gradebook, { heading }, lines) {
    const { header, gradeDate = -1, comments = -1 } = gradebook;
    return [
      [
        ...identityHeadings(gradebook),
        heading,
        header[gradeDate] ?? 'Last modified (grade)',
        header[comments] ?? 'Feedback comments',
      ],
      ...lines.map(({ cells, identity, mark, feedback = '' }) => [
        ...identity,
        mark,
        cells[gradeDate] || '-',
        asHtml(feedback),
      ]),
    ];
  },
};

function maximumOf(header: Row, rows: readonly Row[], { grade, maximum = -1 }: Layout): number | undefined {
  const cells = rows.flatMap((row) => cellsAt(row, [maximum]));
  if (foldHeading(header[maximum] ?? '') === 'scale' || cells[0]?.includes('\n'))
    throw new Refusal('this assignment is graded on a scale. Set its grade type to "Point", and download it again.');
  const maxima = new Set(cells.map((cell) => maximumIn(cell, header[grade] ?? '')));
  if (maxima.size > 1) throw new Refusal(`its rows differ in "${header[maximum]}". Download it from Moodle again.`);
  return [...maxima][0];
}

/** Moodle shows a comment as HTML. */
function asHtml(text: string): string {
  return text.trim().replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('\n', '<br>');
}
