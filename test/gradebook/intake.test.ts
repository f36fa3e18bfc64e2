import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { LIMITS, takeIn } from '../../src/gradebook/index.ts';
import { senderOf } from '../../src/gradebook/intake/sender.ts';
import { formatWorkText } from '../../src/storage/work-file.ts';
import { file, filesOf, work, zipOf } from './class.ts';

const inZip = (contents) => takeIn([file('all.zip', zipOf(contents))]);
const idsOf = ({ handIns }) => handIns.map(({ submission }) => submission.student.id);
const reasonsOf = ({ unreadable }) => Object.fromEntries(unreadable.map(({ file, reason }) => [file, reason]));

describe('the names that an LMS gives to files', () => {
  test.each([
    ['onestudent_101_5550_week-11.json', { lms: 'canvas', id: '101', late: false, order: 5550 }],
    ['onestudent_LATE_101_5551_a-1.life.json', { lms: 'canvas', id: '101', late: true, order: 5551 }],
    ['unzipped/onestudent_101_text.html', { lms: 'canvas', id: '101' }],
    ['LATE_anon_a1B2c_9_x.json', { lms: 'canvas', id: 'anon_a1B2c', late: true, name: '' }],
    ['Student One_11_assignsubmission_file/x.json', { lms: 'moodle', id: '11', name: 'Student One' }],
    ['Student One_11_assignsubmission_file_/x.json', { lms: 'moodle', id: '11' }],
    ['Student One_11_assignsubmission_file_x_1_2_y.json', { lms: 'moodle', id: '11' }],
    ['Participant_11_assignsubmission_onlinetext\\onlinetext.html', { lms: 'moodle', id: '11', name: '' }],
    [
      '77-900 - Student One-Two - Jan 5, 2027 905 AM - x.json',
      { id: '77', name: 'Student One-Two', order: Date.UTC(2027, 0, 5, 9, 5) },
    ],
    ['77-900 - Student One - Jan 15, 2027 1205 AM/x.json', { lms: 'brightspace', order: Date.UTC(2027, 0, 15, 0, 5) }],
    ['77-900 - Student One - Jan 15, 2027 1205 PM - x.json', { order: Date.UTC(2027, 0, 15, 12, 5) }],
    ['77-900 - Group 3 - Student One - Jan 15, 2027 905 AM/x.json', { name: 'Group 3 - Student One' }],
    ['Lab_3_1001_attempt_2027-01-14-09-05-00_x.json', { lms: 'blackboard', id: 'Lab_3_1001', isReceipt: false }],
    ['Week 11_one_poging_2027-01-14-09-05-00.txt', { lms: 'blackboard', isReceipt: true }],
    ['one_101_5550_Screenshot_2027-01-14-09-05-00_x.png', { lms: 'canvas', id: '101' }],
    ['One_11_assignsubmission_file_Screenshot_2027-01-14-09-05-00_x.png', { lms: 'moodle', id: '11' }],
  ])('%s names its sender', (name, sender) => {
    expect(senderOf(name)).toMatchObject(sender);
  });

  test.each(['week-11-s1001.json', 'backup_2027_01_15/work.json', '2026-27 - Life - Spring 2027/work.json'])(
    '%s names no sender',
    (name) => {
      expect(senderOf(name)).toBeUndefined();
    },
  );

  test('a student cannot pose as another sender by the name of their file, or of one in their zip', async () => {
    const { handIns } = await inZip({
      'twostudent_102_1_Student One_11_assignsubmission_file_x.json': work('a'),
      'Student Two_12_assignsubmission_file/onestudent_101_1_x.json': work('b'),
      'twostudent_102_2_x.zip': zipOf({ 'onestudent_101_1_x.json': work('c') }),
    });
    expect(handIns.map(({ sender }) => sender.id)).toEqual(['102', '12', '102']);
  });

  test("a dated name on the class's zip is not taken for a sender", async () => {
    const zip = zipOf({ 'one_101_1_x.json': work('s1001'), 'two_102_2_x.json': work('s1002') });
    expect((await takeIn([file('week_2027_01_15.zip', zip)])).handIns.map(({ sender }) => sender.id)).toEqual([
      '101',
      '102',
    ]);
  });
});

describe('taking files in', () => {
  test('a submission is known by its content, and litter is passed over', async () => {
    const litter = { '__MACOSX/._a.pdf': 'x', '.DS_Store': 'x', 'index.html': '<p>', 'folder/': '' };
    const intake = await inZip({ 'a.pdf': work('s1001'), ...litter });
    expect([idsOf(intake), intake.unreadable]).toEqual([['s1001'], []]);
  });

  test('a second zip adds to the first, and the same file twice is taken once', async () => {
    const first = await inZip({ 'one_101_1_x.json': work('s1001'), 'junk.txt': 'x' });
    const again = zipOf({ 'one_101_1_x.json': work('s1001'), 'two_102_2_x.json': work('s1002'), 'junk.txt': 'x' });
    const both = await takeIn([file('all.zip', again)], first);
    expect([idsOf(first), idsOf(both), both.unreadable.length]).toEqual([['s1001'], ['s1001', 's1002'], 1]);
  });

  test('each bad file is listed with its reason, and the rest are read', async () => {
    const intake = await inZip({
      empty: '',
      cut: work('a').slice(0, -20),
      other: '{"rle": "o!"}',
      future: work('a', {}, { version: 2 }),
      numeric: work('a', {}, { student: { id: 7 } }),
      huge: new Uint8Array(LIMITS.submissionBytes + 1),
      'essay.docx': zipOf({ '[Content_Types].xml': 'x', 'word/document.xml': 'x' }),
      'deep.zip': zipOf({ 'deeper.zip': zipOf({ a: work('a') }) }),
      'many.zip': zipOf(Object.fromEntries(Array.from({ length: 501 }, (_, index) => [index, 'x']))),
      tags: '<div>'.repeat(100_000),
      good: work('s1001'),
    });
    expect(idsOf(intake)).toEqual(['s1001']);
    expect(reasonsOf(intake)).toEqual({
      'all.zip/empty': 'The file is empty.',
      'all.zip/cut': expect.stringContaining('cut short'),
      'all.zip/other': expect.stringContaining('not a Gliderbook submission'),
      'all.zip/future': expect.stringContaining('newer Gliderbook'),
      'all.zip/numeric': expect.stringContaining('in quotes'),
      'all.zip/huge': 'It is too large: 2.1 MB, and the limit for a submission is 2 MB.',
      'all.zip/essay.docx': expect.stringContaining('office document'),
      'all.zip/deep.zip/deeper.zip': expect.stringContaining('two deep'),
      'all.zip/many.zip': expect.stringContaining('more than 500 files'),
      'all.zip/tags': expect.stringContaining('too much markup'),
    });
  });

  test('a screenshot beside the work is passed over, however large, and one that came alone is listed', async () => {
    const picture = new Uint8Array(3_000_000);
    const own = (id) => zipSync({ 'work/a.json': strToU8(work(id)), 'Screenshot.PNG': picture }, { level: 0 });
    const all = zipSync(
      { 'one_101_1_x.zip': own('s1001'), 'one_101_2_x.jpg': strToU8('x'), 'two_102_3_x.jpg': strToU8('x') },
      { level: 0 },
    );
    const intake = await takeIn(filesOf({ 'all.zip': all, 'mailed.zip': own('s1003') }));
    expect([idsOf(intake), Object.keys(reasonsOf(intake))]).toEqual([['s1001', 's1003'], ['all.zip/two_102_3_x.jpg']]);
  });

  test("a student's zip unpacks to a few megabytes at most", async () => {
    const zeros = Object.fromEntries(Array.from({ length: 5 }, (_, index) => [index, new Uint8Array(1_900_000)]));
    const { unreadable } = await inZip({ 'bomb.zip': zipOf(zeros) });
    expect(unreadable.filter(({ reason }) => reason.includes('more than the limit of 4 MB'))).toHaveLength(3);
  });

  test('a damaged entry costs only itself, and a damaged zip only its own files', async () => {
    const zip = zipOf({ a: work('a'), b: work('b'), c: work('c') });
    zip[31] = 0xff; // The first byte of a's data, after a header of 30 and a name of 1: no such kind of block exists.
    const intake = await takeIn(filesOf({ 'all.zip': zip, 'cut.zip': zip.slice(0, 200) }));
    expect(idsOf(intake)).toEqual(['b', 'c']);
    expect(reasonsOf(intake)).toEqual({
      'all.zip/a': expect.stringContaining('damaged'),
      'cut.zip': expect.stringContaining('cut short'),
    });
  });

  test('an entry that unpacks into other bytes is reported by its checksum, and the others are read', async () => {
    const zip = zipSync({ a: strToU8(work('a')), b: strToU8(work('s1001')), c: strToU8(work('c')) }, { level: 0 });
    const damaged = Buffer.from(Buffer.from(zip).toString('latin1').replace('s1001', 's1002'), 'latin1');
    const intake = await takeIn([file('all.zip', damaged)]);
    expect(idsOf(intake)).toEqual(['a', 'c']);
    expect(reasonsOf(intake)).toEqual({ 'all.zip/b': expect.stringContaining('checksum') });
  });

  test('two entries with one name are both read', async () => {
    const zip = zipSync({ 'name-1': strToU8(work('a')), 'name-2': strToU8(work('b')) }, { level: 0 });
    const renamed = Buffer.from(Buffer.from(zip).toString('latin1').replaceAll('name-2', 'name-1'), 'latin1');
    expect(idsOf(await takeIn([file('all.zip', renamed)]))).toEqual(['a', 'b']);
  });

  test('an answer nested very deep is cut down to data that can cross from a worker', async () => {
    const deep = work('a', { seven: { rle: 'HERE' } }).replace('"HERE"', `${'['.repeat(50_000)}${']'.repeat(50_000)}`);
    expect(structuredClone(await inZip({ deep })).handIns[0].submission.answers).toEqual({ seven: { rle: [] } });
  });

  test('Stop leaves the rest of a zip unread', async () => {
    const zip = file('all.zip', zipOf({ a: work('a') }));
    expect((await takeIn([zip], undefined, AbortSignal.abort())).handIns).toEqual([]);
  });

  test('a zip with any byte changed never stops the batch', async () => {
    const zip = zipOf({ a: work('a'), b: work('b') });
    const survives = fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(255), async (place, value) => {
      const intake = await takeIn(filesOf({ 'x.zip': zip.with(place, value), good: work('good') }));
      expect(idsOf(intake)).toContain('good');
    });
    await fc.assert(survives, { seed: 1, numRuns: 500 });
  });
});

describe('text pasted into the LMS', () => {
  const answers = { essay: { text: 'A “glider”, <b>x</b> & é' } };
  const json = JSON.stringify(JSON.parse(work('s1001', answers)), null, 2);
  const escaped = json
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('"', '&quot;')
    .replace('é', '&eacute;');
  const fromPage = formatWorkText('week-11', { id: 's1001', name: 'Student One', answers });

  test.each([
    [
      "in Canvas's page",
      `<!DOCTYPE html><html><head><title>{"x"}</title><style>p { color: red }</style></head><body><h1>Week 11: Student One</h1><div><p>${escaped.replaceAll('\n', '<br>').replaceAll('  ', '&nbsp; ')}</p></div></body></html>`,
    ],
    ['as a paragraph a line', escaped.replace(/^.*$/gm, '<p dir="ltr"><span>$&</span></p>')],
    ['with curly quotes', json.replace(/"([^"]*)"/g, '“$1”')],
    ['with a greeting, and wrapped within words', `Here it is:\r\n${fromPage.replace(/.{17}/g, '$&\r\n')}\r\nThanks`],
  ])('reads the same %s', async (_, text) => {
    expect((await inZip({ 'one_101_text.html': text })).handIns[0].submission).toEqual(JSON.parse(json));
  });
});
