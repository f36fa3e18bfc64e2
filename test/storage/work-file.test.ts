import fc from 'fast-check';
import { expect, test } from 'vitest';
import { submissionIn } from '../../src/gradebook/intake/read-hand-in.ts';
import { formatWorkFile, formatWorkText, readWork, workFileName } from '../../src/storage/work-file.ts';
import { week } from './week.ts';

const WEEK = week();
const STUDENT = { id: '007', name: 'Étudiant <b>Un</b>' };
const COPY = { ...STUDENT, answers: { why: { text: 'A  block & a\n“tub” {}', revision: 'abc' } } };
const SUBMISSION = {
  format: 'gliderbook-submission',
  version: 1,
  assignment: 'week-11',
  student: STUDENT,
  answers: COPY.answers,
};
const fileWith = (change: object) => JSON.stringify({ ...SUBMISSION, ...change });

test('the file and the text are the same submission', () => {
  expect(JSON.parse(formatWorkFile('week-11', COPY))).toEqual(SUBMISSION);
  expect(JSON.parse(formatWorkText('week-11', COPY))).toEqual(SUBMISSION);
});

test('marking reads both the file and the text', () => {
  for (const format of [formatWorkFile, formatWorkText]) {
    expect(submissionIn(new TextEncoder().encode(format('week-11', COPY)))).toEqual(SUBMISSION);
  }
});

test('whatever is written, the text is ASCII with no space or markup, and reads back the same', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'binary-ascii' })), (written) => {
      const copy = { ...STUDENT, answers: { why: { text: written, revision: 'abc' } } };
      const text = formatWorkText('week-11', copy);
      expect(text).not.toMatch(/[^!-~]|[<>&]/);
      expect(readWork(text, WEEK, 'text')).toEqual(copy);
    }),
    { seed: 1 },
  );
});

test.each([
  ['a byte order mark and CRLF', `\uFEFF${formatWorkFile('week-11', COPY).replaceAll('\n', '\r\n')}`],
  ['a greeting, and wrapped lines', `My work:\n${formatWorkText('week-11', COPY).replace(/.{37}/g, '$&\r\n')}\nThanks`],
])('work is read with %s', (_, text) => {
  expect(readWork(text, WEEK, 'text')).toEqual(COPY);
});

test('an answer with no revision is for the current one, and a score in it is dropped', () => {
  const { answers } = readWork(fileWith({ answers: { still: { rle: 'o!', score: 9 }, why: null } }), WEEK, 'a.json');
  expect(answers).toEqual({ still: { rle: 'o!', revision: WEEK.items[1]?.revision } });
});

test.each([
  ['is for another assignment', fileWith({ assignment: 'week-12' }), 'work for the assignment "week-12"'],
  ['is cut short', fileWith({}).slice(0, -9), 'cut short or damaged'],
  ['is empty', '', 'not work from this page'],
  ['is other JSON', '{"cells":[]}', 'not a Gliderbook submission'],
  ['is a backup', '{"format":"gliderbook-backup","version":1}', 'Load it under My work'],
  ['is from a newer release', fileWith({ version: 2 }), 'newer Gliderbook'],
  ['has an answer of no kind', fileWith({ answers: { why: 7 } }), 'answer to "why" is damaged'],
  ['has a broken pattern', fileWith({ answers: { still: { rle: 'o?!' } } }), 'answer to "still" is damaged'],
  ['is huge', fileWith({ padding: ' '.repeat(2_000_000) }), 'over 2 MB'],
])('a file that %s is refused with the cause', (_, text, cause) => {
  expect(() => readWork(text, WEEK, 'a.json')).toThrow(cause);
});

test('a file is named for its assignment and student, in characters that any system takes', () => {
  expect(workFileName('week-11', 'CS/2027:01')).toBe('week-11-CS-2027-01.json');
});
