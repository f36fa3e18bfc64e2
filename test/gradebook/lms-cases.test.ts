import { readdirSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { formatJson, formatReport } from '../../src/cli/grade-report.ts';
import { readAssignmentYaml } from '../../src/exercises/assignment-yaml.ts';
import { exportPlain, feedbackText } from '../../src/gradebook/index.ts';
import { graded, signed } from './class.ts';

const at = (path) => new URL(`../fixtures/marking-cases/${path}`, import.meta.url);
const bytesAt = (path) => new Uint8Array(readFileSync(at(path)));
const assignmentAt = (path) => readAssignmentYaml(new File([bytesAt(path)], path), []);

async function run(files, book, assignment, options) {
  const result = await graded(files, bytesAt(book), { assignment: await assignmentAt(assignment), ...options });
  const rows = Papa.parse(result.csv.trimEnd(), { delimiter: ',' }).data;
  return { ...result, rows, report: formatReport(result.marking, result, [], result.gradebook.lms) };
}

const lmsCase = (name, options) =>
  run({ 'subs.zip': bytesAt(`lms/${name}/subs.zip`) }, `lms/${name}/book.csv`, 'lms/week-11.yaml', options);

function folderCase(name, book) {
  const files = readdirSync(at(`${name}/subs`)).map((file) => [file, bytesAt(`${name}/subs/${file}`)]);
  return run(Object.fromEntries(files), `${name}/${book}`, `${name}/a.yaml`);
}

describe('Brightspace', () => {
  test.each(['bs-day-first', 'bs-day-first-same-day'])('%s: the later file counts', async (name) => {
    expect((await lmsCase(name)).lines[1]).toBe('#s1001,#ann,10,#');
  });

  test('a day-first date shows who is late', async () => {
    expect((await lmsCase('bs-day-first')).report).toContain('Late, and not penalised:\n  Bob Birch (s1002)\n\n');
  });

  test("a group's file is reported as one", async () => {
    const { lines, report } = await lmsCase('bs-group');
    expect(lines.slice(1)).toEqual(['#s1001,#ann,10,#']);
    expect(report).toContain('This is the file of a group, "Group 3".');
  });
});

describe('Canvas', () => {
  test("a teammate's stale mark is not sent back, since it would reset the group", async () => {
    const { lines, report } = await lmsCase('canvas-group-regrade');
    expect(lines.slice(2)).toEqual(['"Alder, Ann",101,s1001,s1001@example.edu,Life 101,10']);
    expect(report).toContain('Canvas then gives it to every member');
  });

  test('the Test Student is neither in the file nor missing', async () => {
    const { rows, marking } = await lmsCase('canvas-plain');
    expect([rows.slice(2).map(([name]) => name), marking.problems]).toEqual([['Alder, Ann', 'Birch, Bob'], []]);
  });

  test("the only column is not filled if it is an essay's", async () => {
    await expect(lmsCase('canvas-only-column')).rejects.toThrow('Choose a column from: "Essay on Hume (900)".');
  });
});

test.each([
  ['canvas-anonymous', 2, 'Post them'],
  ['canvas-not-assigned', 1, 'Assign it to them'],
  ['canvas-title-final-grade', 1, 'Rename the assignment'],
  ['moodle-locked', 1, 'Unlock it'],
])('%s: marks that the LMS would drop are not written, and the report says what to do', async (name, count, advice) => {
  const { written, dropped, csv, report } = await lmsCase(name);
  expect([written, dropped.length, csv.includes('Ann')]).toEqual([0, count, false]);
  expect(report).toMatch(new RegExp(`would drop these marks.*\\n.*${advice}`));
});

describe('Moodle', () => {
  const marksIn = ({ rows }) => rows.slice(1).map((row) => [row[0], row[3]]);

  test.each(['moodle-group', 'moodle-group-collides'])('%s: the members get the mark, and only they', async (name) => {
    const result = await lmsCase(name);
    expect(marksIn(result)).toEqual([
      ['Participant 11', '100'],
      ['Participant 12', '100'],
    ]);
    expect(result.marking.problems).toMatchObject([{ kind: 'missing', student: 's1003@example.edu' }]);
  });

  test('a row with no new mark is left out, with its comment', async () => {
    expect(marksIn(await lmsCase('moodle-kept-comment'))).toEqual([['Participant 11', '100']]);
  });

  test('a draft is reported', async () => {
    expect((await lmsCase('moodle-draft')).report).toContain('was never submitted');
  });

  test.each([
    ['moodle-german', '-'],
    ['moodle-german-graded', 'Freitag, 15. Januar 2027, 10:05'],
  ])("%s is filled under the worksheet's own headings", async (name, date) => {
    expect((await lmsCase(name)).rows).toEqual([
      [
        'ID',
        'Vollständiger Name',
        'E-Mail-Adresse',
        'Bewertung',
        'Zuletzt geändert (Bewertung)',
        'Feedback als Kommentar',
      ],
      ['Teilnehmer/in11', 'Ann Alder', 's1001@example.edu', '100', date, expect.stringContaining('4 out of 4')],
    ]);
  });

  test('the whole gradebook is filled only once its maximum is given', async () => {
    await expect(lmsCase('moodle-whole-gradebook')).rejects.toThrow('does not say what "Week 11" is out of');
    expect((await lmsCase('moodle-whole-gradebook', { max: 100 })).lines).toEqual([
      'First name,Last name,ID number,Email address,Assignment: Week 11 (Real)',
      'Ann,Alder,s1001,s1001@example.edu,100',
    ]);
  });
});

test("Blackboard's column is filled by username, and the receipt is passed over", async () => {
  const { lines, marking, changes } = await lmsCase('blackboard');
  expect(lines).toEqual([
    'Last Name,First Name,Username,Student ID,Week 11 [Total Pts: 100 Score] |900',
    'Alder,Ann,ann,s1001,100',
  ]);
  expect([marking.problems.map(({ kind }) => kind), changes]).toEqual([['missing'], []]);
});

test.each(['roster.csv', 'heading.csv', 'campus.csv'])('%s gives the marks of a clean list', async (book) => {
  const { rows, csv } = await folderCase('spreadsheets', book);
  expect(rows[1]).toEqual(['s1', 'Ada Quill', '1']);
  expect(csv).not.toContain('\ufffd');
});

test('a workbook gives the marks of the same list as CSV', async () => {
  const files = { a: signed('s1001', 'Ada Quill') };
  const { lines } = await graded(files, bytesAt('spreadsheets/roster.xlsx'));
  expect(lines).toEqual(['id,name,Still lifes', 's1001,Ada Quill,3']);
});

test('Turkish and Greek ids match in either case', async () => {
  const { marking, written } = await folderCase('unicode-ids', 'roster.csv');
  expect([written, marking.problems]).toEqual([2, []]);
});

test('a quarter of half a point is 25 of 100, and 0.13 wherever it is shown', async () => {
  const result = await folderCase('rounded-twice', 'canvas.csv');
  const { rows, marking } = result;
  expect(rows.slice(2).map((row) => row.at(-1))).toEqual(['100', '25']);
  expect(JSON.parse(formatJson(marking, result)).students[1]).toMatchObject({
    score: 0.13,
    exercises: [{ score: 0.13 }],
  });
  expect(exportPlain(marking).csv).toContain('s2,"Marsh, Bo",0.13,0.5');
  expect(feedbackText(marking, marking.students[1])).toContain('Mark: 0.13 out of 0.5');
});
