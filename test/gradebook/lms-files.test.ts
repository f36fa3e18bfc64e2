import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { senderOf } from '../../src/gradebook/intake/sender.ts';
import { formatWorkText } from '../../src/storage/work-file.ts';
import {
  assignmentOf,
  BLACKBOARD,
  BLOCK,
  BRIGHTSPACE,
  decided,
  faultsOf,
  gradebookOf,
  graded,
  mark,
  RIGHT,
  signed,
  work,
} from './class.ts';

const POOR = { seven: BLOCK };
const DUE = assignmentOf(undefined, { due: '2027-03-10T17:00', timeZone: 'Europe/London' });

describe("Brightspace's dates", () => {
  const sent = (when, who = '7-9 - Student One') => `${who} - ${when} - x.json`;

  test.each([
    '14 January 2027 310 PM',
    'January 14, 2027 0310 p.m.',
    'Thursday, 14 Jan 2027 1510',
    '14 janvier 2027 15 h 10',
    'mar, 14 de enero de 2027 1510',
    '14. Januar 2027 15.10',
    '14 stycznia 2027 1510',
    '14-01-2027 15_10',
    '1_14_2027 310 PM',
    '14.01.27 1510',
    '2027-01-14 1510',
    '2027年1月14日 午後 310',
  ])('%s is read', (when) => {
    expect(senderOf(sent(when))).toMatchObject({ name: 'Student One', order: Date.UTC(2027, 0, 14, 15, 10) });
  });

  const TWO_WAYS = { [sent('03-04-2027 905 AM')]: work('s1001'), [sent('04-03-2027 905 AM')]: work('s1001', POOR) };

  test('dates that leave the latest file in doubt give no mark, and are called ambiguous', async () => {
    const { written, marking } = await graded(TWO_WAYS, BRIGHTSPACE);
    expect([written, marking.students[0].status]).toEqual([0, 'needs-review']);
    expect(marking.problems[0]).toMatchObject({
      kind: 'ambiguous-date',
      reason: expect.stringContaining('is ambiguous'),
    });
  });

  test.each([
    ['day-first', '6', 'late'],
    ['month-first', '1', 'late'],
  ])('the instructor can say that they are %s', async (dateOrder, score, lateness) => {
    const { lines, marking } = await graded(TWO_WAYS, BRIGHTSPACE, { dateOrder, assignment: DUE });
    expect([lines[1], marking.students[0].lateness]).toEqual([`#s1001,#one,${score},#`, lateness]);
  });

  test('the instructor can say which file counts', async () => {
    const [student] = (await mark(TWO_WAYS)).students;
    const handIn = student.handIns.find(({ file }) => file.includes('04-03')).key;
    expect((await mark(TWO_WAYS, { decisions: decided({ kind: 'count', student, handIn }) })).students[0].score).toBe(
      0.5,
    );
  });

  test.each([
    ['13-03-2027 905 AM', '6'],
    ['03-13-2027 905 AM', '1'],
  ])("a classmate's %s settles it", async (when, score) => {
    const { lines } = await graded({ ...TWO_WAYS, [sent(when, '8-9 - Student Two')]: work('s1002') }, BRIGHTSPACE);
    expect(lines[1]).toBe(`#s1001,#one,${score},#`);
  });

  test('work that was sent again is the latest, however the dates are read', async () => {
    const files = {
      [sent('01-02-2027 905 AM')]: work('s1001'),
      [sent('03-04-2027 905 AM')]: work('s1001', POOR),
      [sent('05-06-2027 905 AM')]: work('s1001'),
    };
    expect((await graded(files, BRIGHTSPACE)).lines[1]).toBe('#s1001,#one,6,#');
  });

  test('a date that leaves only lateness in doubt is reported, and the mark is written', async () => {
    const { written, marking } = await graded({ [sent('04-03-2027 905 AM')]: work('s1001') }, BRIGHTSPACE, {
      assignment: DUE,
    });
    expect([written, marking.students[0].lateness, marking.problems[0].kind]).toEqual([1, 'unknown', 'ambiguous-date']);
  });

  test('dates that cannot be read do not choose between two files', async () => {
    const files = { [sent('30 Zzz 2026 905')]: work('s1001', POOR), [sent('14 Yyy 2027 905')]: work('s1001') };
    const { written, marking } = await graded(files, BRIGHTSPACE);
    expect([written, marking.problems[0].reason]).toEqual([0, expect.stringContaining('cannot be read')]);
  });
});

test("a Brightspace group's latest file marks the members that the export lists, in the sender's category", async () => {
  const csv = `OrgDefinedId,Last Name,First Name,Labs,Projects,Still lifes Points Grade <Numeric MaxPoints:6>,End-of-Line Indicator
#s1001,One,Student,Group 1,Group 3,,#
#s1002,Two,Student,Group 2,Group 3,,#
#s1003,Three,Student,Group 3,Group 1,,#`;
  const files = {
    '7-9 - Group 3 - Student One - Jan 5, 2027 905 AM/x': work('s1001', POOR),
    '8-9 - Group 3 - Student Two - Jan 6, 2027 905 AM/x': work('s1002'),
  };
  expect((await graded(files, csv)).lines.slice(1)).toEqual(['#s1001,6,#', '#s1002,6,#']);
});

describe('Blackboard', () => {
  const attempt = (user, day, rest = '_x.json') => `Still lifes_${user}_attempt_2027-03-${day}-09-05-00${rest}`;
  const receipt = (text) => `Name: Student (x)\nSubmission Field:\n${text}\n\nComments:\nThere are none.\n`;
  const marksIn = ({ lines }) => lines.slice(1).map((line) => line.split(',').slice(2).join());

  test("the latest attempt counts, for its sender, and the Grade Center's total is no column", async () => {
    const files = { [attempt('two', 11)]: work('s1001'), [attempt('two', '09')]: work('s1002', POOR) };
    const result = await graded(files, BLACKBOARD, { assignment: DUE });
    expect([marksIn(result), result.marking.students[1].lateness]).toEqual([['two,s1002,30'], 'late']);
    expect(result.gradebook.columns).toMatchObject([{ title: 'Still lifes', max: 30 }]);
  });

  test('text that was typed is read from the receipt, and a receipt with neither text nor file is listed', async () => {
    const text = formatWorkText('week-11', { id: 's1001', name: 'Student One', answers: RIGHT });
    const files = {
      [attempt('one', 11, '.txt')]: receipt(`<p>${text.replace(',', ',</p><p>')}</p>`),
      [attempt('two', 11, '.txt')]: receipt('See my email.'),
    };
    const result = await graded(files, BLACKBOARD);
    expect(marksIn(result)).toEqual(['one,s1001,30']);
    expect(result.marking.problems[0]).toMatchObject({ kind: 'unreadable', student: 's1002' });
  });

  test('a Dutch download, with tabs in UTF-16, is known by its structure', async () => {
    const header =
      'Achternaam,Voornaam,Gebruikersnaam,Studenten-ID,Laatste toegang,Beschikbaarheid,Totaal [Totaal aantal punten: maximaal 30 Score] |8,"Still lifes [Totaal aantal punten: 7,5 Score] |9"';
    const tabs = Papa.unparse(Papa.parse(BLACKBOARD.replace(/.*/, header).trim()).data, {
      delimiter: '\t',
      quotes: true,
    });
    const files = { 'Still lifes_one_poging_2027-03-11-09-05-00_x.json': work('s1001') };
    expect((await graded(files, Buffer.from(`\ufeff${tabs}`, 'utf16le'))).lines).toEqual([
      'Achternaam,Voornaam,Gebruikersnaam,Studenten-ID,"Still lifes [Totaal aantal punten: 7,5 Score] |9"',
      'One,Student,one,s1001,7.5',
    ]);
  });

  test.each([
    ['Still_lifes_a_one', BLACKBOARD.replace(',two,', ',a_one,'), ['a_one,s1002,30']],
    ['Still lifes_a_one', BLACKBOARD, []],
  ])('the end of %s is not taken for the username "one"', async (start, csv, marks) => {
    const files = { [`${start}_attempt_2027-03-11-09-05-00_x`]: signed('s9', 'Someone Else') };
    expect(marksIn(await graded(files, csv))).toEqual(marks);
  });
});

describe("Moodle's files in other languages", () => {
  const FRENCH = `Identifiant,Nom complet,Numéro d’identification,Adresse de courriel,Statut,Groupe,Note,Note maximale,Statut du flux,La note peut être modifiée,Dernière modification (travail remis),Texte en ligne,Dernière modification (note),Feedback par commentaires
Participant11,Student One,s1001,one@example.edu,Remis pour évaluation - 2 heures en retard,R&D_1,,"20,00",Non évalué,Oui,"vendredi 15 janvier 2027, 09:05",,-,
Participant12,Student Two,s1002,two@example.edu,Remis pour évaluation,R&D_1,"5,00","20,00",Non évalué,Non,"vendredi 15 janvier 2027, 09:05",,"lundi 18 janvier 2027, 10:00",
Participant13,Student Three,,three@example.edu,Pas de travail remis,Bleu,,"20,00",Non évalué,Oui,-,,-,
`;

  test('a French worksheet with groups, a workflow and online text gives its maximum, locks and lateness', async () => {
    const { lines, dropped, marking } = await graded({ 'RD 1_13_assignsubmission_file/x': work('s1001') }, FRENCH);
    expect(lines).toEqual([
      'Identifiant,Nom complet,Numéro d’identification,Adresse de courriel,Note,Dernière modification (note),Feedback par commentaires',
      expect.stringMatching(/^Participant11,Student One,s1001,one@example.edu,20,-,/),
    ]);
    expect([dropped[0].student.id, marking.students[0].lateness, faultsOf(marking)]).toEqual(['s1002', 'late', []]);
  });

  test('a Japanese worksheet under blind marking is filled', async () => {
    const csv = `ID,ステータス,評点,最大評点,評定変更可能,最終更新日時 (提出),最終更新日時 (評定),フィードバックコメント
参加者11,評定のため提出済み,,100.00,Yes,2027年 01月 15日(金曜日) 09:05,-,`;
    const { lines } = await graded({ '参加者_11_assignsubmission_file/x': work('s1001') }, csv);
    expect(lines).toEqual([
      'ID,評点,最終更新日時 (評定),フィードバックコメント',
      expect.stringMatching(/^参加者11,100,-,/),
    ]);
  });

  test('a worksheet whose columns were moved is refused, and not taken for a class list', () => {
    const moved = Papa.unparse(Papa.parse(FRENCH.trim()).data.map((row) => row.toReversed()));
    expect(() => gradebookOf(moved)).toThrow('with its columns moved');
  });

  test('a scale is refused', () => {
    expect(() => gradebookOf(FRENCH.replaceAll('"20,00"', '"Non\nOui"'))).toThrow('graded on a scale');
  });

  test('a class list with a maximum and a date is no worksheet', () => {
    expect(gradebookOf('id,name,a,score,max,ok,seen\ns1001,Ann,x,3,10,yes,2027-01-15 09:05').lms).toBe('plain');
  });

  test('a German export of the whole gradebook is known by its structure', async () => {
    const csv = `Vorname,Nachname,Matrikelnummer,Institution,E-Mail-Adresse,Aufgabe: Still lifes (Punkte),Kurs gesamt (Punkte),Zuletzt geladen
Student,One,s1001,,one@example.edu,-,-,1800000000
Student,Two,s1002,,two@example.edu,8,8,1800000000`;
    expect((await graded({ a: work('s1001') }, csv, { max: 9 })).lines).toEqual([
      'Vorname,Nachname,Matrikelnummer,E-Mail-Adresse,Aufgabe: Still lifes (Punkte)',
      'Student,One,s1001,one@example.edu,9',
    ]);
  });
});
