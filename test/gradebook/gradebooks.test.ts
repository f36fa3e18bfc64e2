import { describe, expect, test } from 'vitest';
import { chooseColumn, defaultColumn } from '../../src/gradebook/index.ts';
import { assignmentOf, BRIGHTSPACE, CANVAS, gradebookOf, MOODLE, zipOf } from './class.ts';

const assignment = assignmentOf();
const summary = (csv) => {
  const { lms, roster, columns } = gradebookOf(csv);
  return [
    lms,
    roster.map(({ id, name }) => `${id} ${name}`)[0],
    roster.length,
    columns.map(({ title, max }) => [title, max]),
  ];
};

describe('reading a gradebook', () => {
  test.each([
    [
      CANVAS,
      [
        'canvas',
        's1001 One, Student',
        3,
        [
          ['Essay', 5],
          ['Still lifes', 10],
        ],
      ],
    ],
    [MOODLE, ['moodle', 'one@example.edu Student One', 3, [['Grade', 100]]]],
    [BRIGHTSPACE, ['brightspace', 's1001 Student One', 3, [['Still lifes', 6]]]],
    ['Student,ID,Section\nStudent One,007,A\n', ['plain', '007 Student One', 1, []]],
    ['id\n007\n7\n', ['plain', '007 ', 2, []]],
  ])('the headings tell which kind it is (%#)', (csv, expected) => {
    expect(summary(csv)).toEqual(expected);
  });

  const separated = (by) => CANVAS.replace(/,(?! )/g, by);
  test.each([
    ['a byte order mark and CRLF', `\ufeff${CANVAS.replaceAll('\n', '\r\n')}`],
    ['semicolons and decimal commas', separated(';').replace(/(\d)\.(\d)/g, '$1,$2')],
    ['tabs', separated('\t')],
    ['a line that names the separator', `sep=;\n${separated(';')}`],
    ['a title, empty rows and empty columns', `Biology 101,,\n\n${CANVAS.replaceAll('\n', ',,\n')},,,,\n`],
    ['spaces round cells', CANVAS.replace(/,([\w.]+)(?=,)/g, ', $1 ')],
    ["remarks of the instructor's own", CANVAS.replaceAll('\n', ',checked\n')],
  ])('it reads the same with %s', (_, csv) => {
    expect(summary(csv)).toEqual(summary(CANVAS));
  });

  test("a Canvas id that was written as a decimal is the sender's id still", () => {
    expect(gradebookOf(CANVAS.replace(',101,', ',101.0,'))).toEqual(gradebookOf(CANVAS));
  });

  test.each([
    [MOODLE, 'Total,,,,40,300,,,,'],
    [BRIGHTSPACE, 'Average,,,,4,'],
  ])('a row of totals is no student (%#)', (csv, totals) => {
    expect(summary(csv + totals)).toEqual(summary(csv));
  });

  test.each([
    ['', 'no row has the headings'],
    [zipOf({ 'content.xml': '' }), 'Save the gradebook as CSV or as .xlsx'],
    [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), 'Save it as .xlsx'],
    ['id,name\n', 'lists no students'],
    ['id,name\ns1,Student One\nS1,Student Two\n', 'two students have the id "S1"'],
    ['id,name\n1.23457E+11,Student One\n', 'rounded an id'],
    ['id,name\ns1,One, Student\n', 'row 2 has more cells'],
    ['id,name\ns1,"Student One\ns2,Student Two\n', 'row 2 has a quotation mark'],
    [CANVAS.replace(/.*Points Possible.*\n/, ''), 'no "Points Possible" row'],
    [CANVAS.replace('10.00', '"1,000"'), 'Write it as a plain number'],
    [MOODLE.replace('Maximum Grade', 'Scale'), 'graded on a scale'],
  ])('a doubtful file is refused with the cause (%#)', (csv, message) => {
    expect(() => gradebookOf(csv)).toThrow(message);
  });
});

describe('choosing a column', () => {
  const choose = (csv, name) => chooseColumn(gradebookOf(csv), assignment, name).heading;

  test("the default bears the assignment's title or id", () => {
    expect(choose(CANVAS)).toBe('Still lifes (11)');
    expect(choose(CANVAS.replace('Still lifes', 'Life: Week 11'))).toBe('Life: Week 11 (11)');
  });

  test.each(['Week 11 Essay', 'Attendance, week 11', 'Week 11 - Part 2', 'Still lifes (resit)'])(
    '"%s" is some other work, and no default',
    (title) => {
      expect(() => choose(CANVAS.replace('Still lifes (11)', `"${title} (11)"`))).toThrow(
        'it is not clear which column',
      );
    },
  );

  test("a retitled copy does not go into last week's column", () => {
    const gradebook = gradebookOf(CANVAS.replace('Still lifes', 'Week 11'));
    expect(defaultColumn(gradebook, { id: 'week-11', title: 'Week 12' })).toBeUndefined();
  });

  test.each(['Pourcentage', 'Porcentaje', 'Prozentsatz', 'Lettre'])("Blackboard's %s column has no maximum", (kind) => {
    const csv = `Nom,Prénom,Utilisateur,Code,Week 11 [Total : 20 ${kind}] |9\nOne,Student,one,s1001,\n`;
    expect(() => choose(csv)).toThrow('does not say what "Week 11" is out of');
  });

  test('a column is named by its heading or its title, in any case', () => {
    expect([choose(CANVAS, 'Essay (7)'), choose(CANVAS, ' essay')]).toEqual(['Essay (7)', 'Essay (7)']);
  });

  test('with no clear default, or an unknown name, the refusal lists the choices', () => {
    const unclear = CANVAS.replace('Still lifes', 'Week 110');
    expect(defaultColumn(gradebookOf(unclear), assignment)).toBeUndefined();
    expect(() => choose(unclear)).toThrow('Choose a column from: "Essay (7)", "Week 110 (11)".');
    expect(() => choose(CANVAS, 'Current Score')).toThrow('no column is called "Current Score"');
    expect(() => choose(CANVAS.replace('Essay', 'Still lifes'), 'Still lifes')).toThrow('more than one column');
  });

  test.each(['Week 1.1', 'Week 1', 'Still lifes 2', 'Week 11b', 'Week 11-2', 'Essay'])(
    'the column "%s" is not chosen, even if it is the only one',
    (title) => {
      const csv = `Student,ID,SIS User ID,Section,${title} (1)\nPoints Possible,,,,10\nStudent One,101,s1001,A,`;
      expect(defaultColumn(gradebookOf(csv), assignment)).toBeUndefined();
    },
  );

  test.each(['week11', 'WEEK 011', 'Still-lifes (homework)'])('the column "%s" fits', (title) => {
    expect(choose(CANVAS.replace('Still lifes', title))).toBe(`${title} (11)`);
  });

  test("a roster's other columns are never filled by default", () => {
    expect(choose('id,tutor\ns1,A\n')).toBe('Still lifes');
  });
});
