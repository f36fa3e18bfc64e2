import { describe, expect, test } from 'vitest';
import { graded, signed, work, workbookOf, zipOf } from './class.ts';

const CLASS = { a: work('s1001'), b: work('s1002') };

describe('finding the column of ids', () => {
  test.each([
    ['an unknown heading', 'Name,UID\nStudent One,s1001\nStudent Two,s1002', 'Student One,s1001,3'],
    [
      'a title and semicolons',
      'Life, 2027\n\nNr;Name;Vorname;Matrikelnummer\n1;One;Student;s1001\n2;Two;Student;s1002',
      'One,Student,s1001,3',
    ],
    ['row numbers headed "ID"', 'ID,UID\n1,s1001\n2,s1002', '1,s1001,3'],
    ['one column', 'Student #\ns1001\ns1002', 's1001,3'],
    ['ids headed "Student"', 'Student,Tutor\ns1001,A\ns1002,B', 's1001,3'],
  ])('the typed ids show it, with %s', async (_, csv, line) => {
    const { lines, written } = await graded(CLASS, csv);
    expect([lines[1], written]).toEqual([line, 2]);
  });

  test.each([
    ['no column holds them', 'UID,Partner\nx1,x2\nx2,x1'],
    ['two columns do', 'UID,Partner\ns1001,s1002\ns1002,s1001'],
  ])('it asks when %s', async (_, csv) => {
    await expect(graded(CLASS, csv)).rejects.toThrow('ids. Choose a column from: "UID", "Partner".');
    expect((await graded(CLASS, csv, { idColumn: 'uid' })).lines[0]).toBe('UID,Still lifes');
  });

  test('a column of marks is not taken for small ids', async () => {
    await expect(graded({ a: work('1'), b: work('2') }, 'Who,Quiz\na,1\nb,2\nc,2\nd,1')).rejects.toThrow('not clear');
  });

  test('a list with no headings does not lose its first student', async () => {
    await expect(graded(CLASS, 's1000,Ann\ns1001,Bo\ns1002,Cy')).rejects.toThrow('Add a row of headings');
  });
});

describe('a workbook', () => {
  test('text keeps its zeros, and a number is read as it is shown', async () => {
    const rows = [
      ['id', 'name'],
      ['007', 'Zoë'],
      [123456789012, 'Bo'],
      [42, 'Cy'],
    ];
    const files = { a: signed('007', 'Zoë'), b: signed('123456789012', 'Bo'), c: signed('0042', 'Cy') };
    const { lines } = await graded(files, workbookOf({ List: rows }));
    expect(lines.slice(1)).toEqual(['007,Zoë,3', '123456789012,Bo,3', '42,Cy,3']);
  });

  test('with no names, a number stands for the id with zeros, unless someone typed the number itself', async () => {
    const book = workbookOf({ List: [['id'], [42]] });
    expect((await graded({ a: signed('0042', 'Cy') }, book)).lines[1]).toBe('42,3');
    expect((await graded({ a: signed('0042', 'Cy'), b: signed('42', 'Di', {}) }, book)).lines[1]).toBe('42,0');
  });

  test('an id too long for Excel is refused', async () => {
    await expect(graded(CLASS, workbookOf({ List: [['id'], [1.23456789012345e17]] }))).rejects.toThrow('rounded an id');
  });

  test('of several sheets, the one with the typed ids is read, and if two have them it asks', async () => {
    const sheets = { Notes: [['Ask Ann']], 'Last year': [['id'], ['s9']], A: [['id'], ['s1001']] };
    expect((await graded(CLASS, workbookOf(sheets))).notes).toContain('The class is read from the sheet "A".');
    const both = workbookOf({ ...sheets, B: [['id'], ['s1002']] });
    await expect(graded(CLASS, both)).rejects.toThrow('Choose a sheet from: "Notes", "Last year", "A", "B".');
    expect((await graded(CLASS, both, { sheet: 'b' })).lines[1]).toBe('s1002,3');
  });

  test('a damaged one is refused', async () => {
    await expect(graded(CLASS, zipOf({ 'xl/workbook.xml': '<' }))).rejects.toThrow('this workbook is damaged');
  });
});
