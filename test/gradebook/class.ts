import { strToU8, zipSync } from 'fflate';
import { readAssignment } from '../../src/exercises/assignment.ts';
import * as marks from '../../src/gradebook/index.ts';
import { createCatalogue } from '../../src/life/analysis/catalogue.ts';

export const LOAF = { rle: 'b2o$o2bo$bobo$2bo!' };
export const BLOCK = { rle: '2o$2o!' };
export const BLINKER = { rle: '3o!' };
export const POND = { rle: 'b2o$o2bo$o2bo$b2o!' };

export const context = {
  catalogue: createCatalogue([
    { name: 'loaf', period: 1, ...LOAF },
    { name: 'block', period: 1, ...BLOCK },
    { name: 'pond', period: 1, ...POND },
    { name: 'blinker', period: 2, ...BLINKER },
  ]),
};

/** A loaf earns 2. A block meets one of the two requirements, which earns a quarter. A blinker earns 0. */
export const SEVEN = {
  id: 'seven',
  kind: 'build',
  prompt: 'Build.',
  points: 2,
  require: { kind: 'still-life', population: 7 },
};
export const PICK = { id: 'pick', kind: 'choice', prompt: 'Pick.', options: ['a', 'b'], solution: { choice: 1 } };
export const ESSAY = { id: 'essay', kind: 'text', prompt: 'Write.', points: 4 };
export const RIGHT = { seven: LOAF, pick: { choice: 1 } };

export const assignmentOf = (exercises = [SEVEN, PICK], more = {}) =>
  readAssignment({ version: 1, id: 'week-11', title: 'Still lifes', exercises, ...more }, [], 'week-11.yaml');

const NAMES = { s1001: 'Student One', s1002: 'Student Two', s1003: 'Student Three' };

export const work = (id, answers = RIGHT, more = {}) =>
  JSON.stringify({
    format: 'gliderbook-submission',
    version: 1,
    assignment: 'week-11',
    student: { id, name: NAMES[id] ?? '' },
    answers,
    ...more,
  });

const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
export const file = (name, content) => ({ name, bytes: bytesOf(content) });
export const filesOf = (contents) => Object.entries(contents).map(([name, content]) => file(name, content));
export const zipOf = (contents) =>
  zipSync(Object.fromEntries(filesOf(contents).map(({ name, bytes }) => [name, bytes])));
export const gradebookOf = (csv, hints) => marks.readGradebook(file('gradebook.csv', csv), hints);

export const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Essay (7),Still lifes (11),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,5.00,10.00,(read only)
"One, Student",101,s1001,one,A,4.50,,90.00
"Two, Student",102,s1002,two,A,3.00,,60.00
"Three, Student",103,s1003,three,B,,,
`;

export const MOODLE = `Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments
Participant 11,Student One,one@example.edu,Submitted for grading,,100.00,Yes,"Friday, 15 January 2027, 4:00 PM",-,
Participant 12,Student Two,two@example.edu,Submitted for grading - 2 hours late,,100.00,Yes,"Friday, 15 January 2027, 7:00 PM",-,
Participant 13,Student Three,three@example.edu,No submission,40.00,100.00,Yes,-,"Monday, 18 January 2027, 9:00 AM",- see me
`;

export const BRIGHTSPACE = `OrgDefinedId,Username,Last Name,First Name,Still lifes Points Grade <Numeric MaxPoints:6 Weight:5>,End-of-Line Indicator
#s1001,#one,One,Student,,#
#s1002,#two,Two,Student,,#
#s1003,#three,Three,Student,,#
`;

export const BLACKBOARD = `Last Name,First Name,Username,Student ID,Last Access,Availability,Total [Total Pts: up to 30 Score] |8,Still lifes [Total Pts: 30 Score] |9
One,Student,one,s1001,2027-01-14 09:05:00,Yes,,Needs Grading
Two,Student,two,s1002,2027-01-14 09:06:00,Yes,,Needs Grading
Three,Student,three,s1003,,Yes,12.00,12.00
`;

/** A workbook as Excel lays one out. A number in a row is a numeric cell, and a string is text. */
export function workbookOf(sheets) {
  const main = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const names = Object.keys(sheets);
  const cell = (value, at) =>
    typeof value === 'number'
      ? `<c r="${at}"><v>${value >= 1e11 ? value.toExponential().toUpperCase() : value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells, y) =>
    `<row r="${y + 1}">${cells.map((value, x) => cell(value, `${'ABCDEFGH'[x]}${y + 1}`)).join('')}</row>`;
  const each = (write) => names.map(write).join('');
  return zipOf({
    '[Content_Types].xml': '<Types/>',
    'xl/workbook.xml': `<workbook xmlns="${main}" xmlns:r="${relations}"><sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, at) => `<Relationship Id="r${at}" Type="${relations}/worksheet" Target="worksheets/sheet${at + 1}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at + 1}.xml`,
        `<worksheet xmlns="${main}"><sheetData>${sheets[name].map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
  });
}

export const signed = (id, name, answers = RIGHT) => work(id, answers, { student: { id, name } });

/** All the way from files to the file to import, as the command goes. */
export async function graded(contents, book, { assignment = assignmentOf(), column, max, dateOrder, ...hints } = {}) {
  const intake = { ...(await marks.takeIn(filesOf(contents))), dateOrder };
  const gradebook = marks.readGradebook(await marks.withSheets(file('gradebook', book)), {
    typedIds: marks.typedIdsIn(intake),
    ...hints,
  });
  const decisions = marks.noDecisions(assignment.id);
  const matching = marks.matchClass(assignment, intake, gradebook, decisions);
  const marking = await marks.createMarker(context).mark(assignment, matching, decisions);
  const exported = marks.exportGradebook(marking, gradebook, marks.chooseColumn(gradebook, assignment, column, max));
  return { ...exported, gradebook, marking, lines: exported.csv.replace(/\r\n$/, '').split('\r\n') };
}

export const decided = (...decisions) => decisions.reduce(marks.decide, marks.noDecisions('week-11'));

export async function mark(
  contents,
  { csv, assignment = assignmentOf(), decisions = decided(), marker = marks.createMarker(context), ...options } = {},
) {
  const intake = await marks.takeIn(filesOf(contents));
  const gradebook = csv && gradebookOf(csv, { typedIds: marks.typedIdsIn(intake) });
  const matching = marks.matchClass(assignment, intake, gradebook, decisions);
  return marker.mark(assignment, matching, decisions, options);
}

export const scoresOf = ({ students }) => students.map(({ id, score }) => [id, score]);
/** Leaves out missing students, of whom most of these classes have some. */
export const faultsOf = ({ problems }) =>
  problems.filter(({ kind }) => kind !== 'missing').map(({ kind, file }) => [kind, file]);
