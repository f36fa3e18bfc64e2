import { expect, test } from 'vitest';
import { formatDecisions, noDecisions, readDecisions } from '../../src/gradebook/index.ts';
import { assignmentOf, BRIGHTSPACE, CANVAS, gradebookOf, graded, mark, scoresOf, signed, work } from './class.ts';

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const ACCENTED = CANVAS.replace('One,', 'Óne,');

test("Excel's and Notepad's UTF-16 reads the same as UTF-8", async () => {
  expect(gradebookOf(utf16(ACCENTED))).toEqual(gradebookOf(ACCENTED));
  expect(scoresOf(await mark({ a: utf16(work('é1')), b: utf16(work('é2')).swap16() }))).toEqual([
    ['é1', 3],
    ['é2', 3],
  ]);
});

const latin1 = (text) => Buffer.from(text, 'latin1');

test('a name that a code page has garbled is left blank, and the report says so', async () => {
  const { lines, notes } = await graded(
    { a: signed('s2', 'Zoë Fern') },
    latin1('id,name\r\ns1,Ann\r\ns2,Zoë Fern\r\n'),
  );
  expect(lines).toEqual(['id,name,Still lifes', 's1,Ann,', 's2,,3']);
  expect(notes.join()).toContain('1 name with accents could not be read');
});

test('a garbled name still tells a sender from a classmate whose name differs by an accent', async () => {
  const csv = latin1(BRIGHTSPACE.replace('One,Student', 'Fern,Zoë').replace('Two,Student', 'Fern,Zoe'));
  const { lines } = await graded({ '7-9 - Zoë Fern - Jan 5, 2027 905 AM - x': signed('s1001', 'Zoë Fern') }, csv);
  expect(lines.slice(1)).toEqual(['#s1001,#one,6,#']);
});

test('bytes of a code page that happen to be UTF-8 are not taken for a name', () => {
  expect(gradebookOf(latin1('id,name\ns1,\xd0\xa1\ns2,\xd5\xc5')).roster.map(({ name }) => name)).toEqual(['', '']);
});

test.each([
  ['an id', 'id,name\né1,Ann', 'the id "?1"'],
  ["the column's heading", CANVAS.replace('Still lifes', 'Déjà vu'), 'the heading "D?j? vu (11)"'],
  ['the heading that a new column would double', 'id,Déjà vu\ns1,', 'the heading "D?j? vu"'],
])('a code page is refused where it has garbled %s', async (_, csv, what) => {
  const assignment = assignmentOf(undefined, { title: 'Déjà vu' });
  await expect(graded({}, latin1(csv), { assignment })).rejects.toThrow(
    `${what} cannot be read. Save it as "CSV UTF-8"`,
  );
});

test.each([
  ['its id', work('é1')],
  ['an answer', work('s1', { seven: { text: 'Voilà' } })],
  ['its curly quotes', work('s1').replaceAll('"', '\x94')],
])('a submission is not marked if a code page has damaged %s', async (_, text) => {
  const { students, problems } = await mark({ a: Buffer.from(text, 'latin1') });
  expect([students, problems[0].reason]).toEqual([[], expect.stringContaining('Save it as UTF-8')]);
});

test('a code page that damages only the greeting round a submission costs nothing', async () => {
  expect(scoresOf(await mark({ a: Buffer.from(`Voilà:\n${work('s1')}`, 'latin1') }))).toEqual([['s1', 3]]);
});

test('a marks file in a code page is refused', () => {
  const bytes = Buffer.from(formatDecisions({ ...noDecisions('week'), dropped: ['é'] }), 'latin1');
  expect(() => readDecisions({ name: 'marks.json', bytes }, 'week')).toThrow('Save it as UTF-8');
});
