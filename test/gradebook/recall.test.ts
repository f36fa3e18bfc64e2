import { describe, expect, test } from 'vitest';
import { matchTo } from '../../src/gradebook/index.ts';
import { assignmentOf, decided, ESSAY, mark, signed } from './class.ts';

const assignment = assignmentOf([ESSAY]);
/** Everyone gives the same answer, so that only whose it is keeps a mark from straying. */
const essay = (id, name) => signed(id, name, { essay: { text: 'Yes.' } });
const [ANN, BOB] = [essay('00123', 'Ann Alder'), essay('00124', 'Bob Birch')];

const worksheet = (ann, bob) => `Identifier,Full name,ID number,Email address,Grade,Maximum Grade
Participant 11,Ann Alder,${ann},ann@example.edu,,100
Participant 12,Bob Birch,${bob},bob@example.edu,,100`;

const BOOKS = {
  'a fresh worksheet': worksheet('00123', '00124'),
  'one that Excel saved': worksheet('123', '124'),
  'one with only addresses': worksheet('', ''),
  'Canvas, whose own ids cross with theirs': `Student,ID,SIS User ID,Section,Still lifes (1)
Points Possible,,,,10
"Alder, Ann",124,00123,A,
"Birch, Bob",123,00124,A,`,
  'no gradebook': undefined,
};
const PAIRS = Object.keys(BOOKS).flatMap((before) => Object.keys(BOOKS).map((after) => [before, after]));

const named = ({ students }, first) => students.find(({ name }) => name.includes(first));
const markByHand = (student) => decided({ kind: 'mark', student, answer: student.answers[0], score: 3 });
const markedIn = ({ students }) =>
  students.filter(({ score }) => score !== null).map(({ name }) => /Ann|Bob/.exec(name)[0]);

describe('when the gradebook changes', () => {
  const sent = { 'Ann Alder_11_assignsubmission_file/x': ANN, 'Bob Birch_12_assignsubmission_file/x': BOB };

  test.each(PAIRS)('a mark by hand, given with %s, is only theirs with %s', async (before, after) => {
    const decisions = markByHand(named(await mark(sent, { assignment, csv: BOOKS[before] }), 'Ann'));
    expect(markedIn(await mark(sent, { assignment, csv: BOOKS[after], decisions }))).toEqual(['Ann']);
  });

  test.each(PAIRS.filter(([before]) => BOOKS[before]))('a match made with %s holds with %s', async (before, after) => {
    const files = { stray: essay('oops', 'A'), 'Bob Birch_12_assignsubmission_file/x': BOB };
    const first = await mark(files, { assignment, csv: BOOKS[before] });
    const decisions = decided(matchTo(named(first, 'Ann'), first.students.at(-1).counted.key));
    const ann = named(await mark(files, { assignment, csv: BOOKS[after], decisions }), 'Ann');
    expect([ann.counted?.file, ann.inGradebook]).toEqual(['stray', Boolean(BOOKS[after])]);
  });

  test.each([
    ['123', 'a fresh worksheet'],
    ['00123', 'one that Excel saved'],
  ])('decisions that name only the key %s find their student in %s', async (key, book) => {
    const options = { assignment, csv: BOOKS[book] };
    const files = { ...sent, stray: essay('oops', 'A') };
    const first = await mark(files, options);
    const { marks } = markByHand(named(first, 'Ann'));
    const decisions = {
      ...decided({ kind: 'match', handIn: first.students.at(-1).counted.key, student: key }),
      marks: [{ ...marks[0], student: key, work: undefined }],
    };
    const marking = await mark(files, { ...options, decisions });
    expect([markedIn(marking), named(marking, 'Ann').handIns.length]).toEqual([['Ann'], 2]);
  });

  test.each([
    ['has their id', 'id,name\n00123,Bob Birch'],
    ['is a namesake', 'id,name\n00999,Ann Alder'],
  ])('a match does not pass to someone who only %s', async (_, csv) => {
    const files = { stray: essay('oops', 'A') };
    const { students } = await mark(files, { assignment, csv: 'id,name\n00123,Ann Alder' });
    const decisions = decided(matchTo(students[0], students[1].counted.key));
    const marking = await mark(files, { assignment, csv, decisions });
    expect([marking.students[0].status, marking.problems[0].kind]).toEqual(['missing', 'unmatched']);
  });
});

describe('when the files change', () => {
  const csv = BOOKS['a fresh worksheet'];
  const fromAnn = { 'Ann Alder_11_assignsubmission_file/x': ANN };

  test.each([
    ['a mailed file to the same work through the LMS', { a: ANN }, fromAnn],
    ['the LMS to a mailed file', fromAnn, { a: ANN }],
  ])('a mark by hand carries over from %s', async (_, before, after) => {
    const decisions = markByHand(named(await mark(before, { assignment, csv }), 'Ann'));
    expect(markedIn(await mark(after, { assignment, csv, decisions }))).toEqual(['Ann']);
  });

  test.each([[fromAnn], [{ a: ANN }]])("a mark for Bob's copy of Ann's file never becomes hers (%#)", async (files) => {
    const copy = { 'Bob Birch_12_assignsubmission_file/x': ANN };
    const decisions = markByHand(named(await mark(copy, { assignment, csv }), 'Bob'));
    for (const book of [csv, undefined])
      expect(markedIn(await mark(files, { assignment, csv: book, decisions }))).toEqual([]);
  });
});

test("one mark by hand marks a group's work for all its members", async () => {
  const options = { assignment, csv: 'id,name,Group\n00123,Ann Alder,Red\n00124,Bob Birch,Red' };
  const files = { 'Red_7_assignsubmission_file/x': ANN };
  const decisions = markByHand(named(await mark(files, options), 'Bob'));
  expect(markedIn(await mark(files, { ...options, decisions }))).toEqual(['Ann', 'Bob']);
});
