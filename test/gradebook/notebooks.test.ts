import { describe, expect, test } from 'vitest';
import { readAssignment } from '../../src/exercises/assignment.ts';
import { labelled } from '../../src/exercises/kinds/notebook/labels.ts';
import { taskFor } from '../../src/exercises/variant.ts';
import { createMarker, matchClass, noDecisions, readGradebook, takeIn } from '../../src/gradebook/index.ts';
import { markSubmission } from '../../src/gradescope/mark-submission.ts';
import { writeIpynb } from '../../src/notebook/jupyter/write.ts';
import { writeNotebook } from '../../src/notebook/write.ts';
import { context } from '../exercises/marking.ts';
import { filledIn, SQUARES } from '../exercises/notebook-work.ts';

const exercises = [
  { id: 'sums', prompt: 'Do it.', points: 5, ...SQUARES, languages: ['javascript'] },
  { id: 'six', kind: 'number', prompt: 'Two threes?', solution: { number: 6 } },
];
const assignment = readAssignment({ version: 2, id: 'week', title: 'Week', exercises }, [], 'week.yaml');
const [{ exercise, revision }] = assignment.items;
const solved = filledIn(taskFor(exercise, 0), 'javascript', { why: '' }, 'solution');
const saved = (id, rest = {}) =>
  labelled(solved, { assignment: 'week', exercise: 'sums', revision, student: { id, name: '' }, ...rest });
const file = (name, text) => ({ name, bytes: Buffer.from(text) });

const marker = createMarker(context);

async function markAll(files, gradebook?, earlier?) {
  const decisions = noDecisions('week');
  const matching = matchClass(assignment, await takeIn(files, earlier), gradebook, decisions);
  const { students, problems } = await marker.mark(assignment, matching, decisions);
  return { scores: Object.fromEntries(students.map(({ id, score }) => [id, score])), problems };
}

/** As it might come back: no metadata or ids, a cell added, and a picture of 3 MB among its results. */
function throughJupyter(notebook) {
  const cells = JSON.parse(writeIpynb(notebook)).cells.map(({ cell_type, source }) => ({ cell_type, source }));
  const added = { cell_type: 'code', source: 'const note = 1', outputs: [{ data: { 'image/png': 'A'.repeat(3e6) } }] };
  return JSON.stringify({ nbformat: 4, metadata: {}, cells: cells.toSpliced(4, 0, added) });
}

test('a notebook’s own file is marked, as Markdown or from Jupyter', async () => {
  const files = [file('a.md', writeNotebook(saved('s1'))), file('b.ipynb', throughJupyter(saved('s_2')))];
  expect(await markAll(files)).toEqual({ scores: { s1: 3, s_2: 3 }, problems: [] });
});

test('with no cover it is its sender’s, or else waits to be matched', async () => {
  const text = writeIpynb({ ...solved, cells: saved('s1').cells.slice(1) });
  const list =
    'Student,ID,SIS User ID,SIS Login ID,Section,Week (7)\nPoints Possible,,,,,6\n"One, Student",101,s1,one,A,\n';
  const files = [file('onestudent_101_5550_lab.ipynb', text), file('lab.ipynb', text)];
  const { scores, problems } = await markAll(files, readGradebook(file('export.csv', list), {}));
  expect(scores).toEqual({ s1: 3, 'lab.ipynb': 3 });
  expect(problems).toMatchObject([{ kind: 'unmatched', file: 'lab.ipynb' }]);
});

test('it joins the file that has the student’s other answers, whichever comes first', async () => {
  const work = { format: 'gliderbook-submission', version: 1, assignment: 'week', student: { id: 'S1' } };
  const files = [
    file('a.ipynb', writeIpynb(saved('s1'))),
    file('a.json', JSON.stringify({ ...work, answers: { six: { number: 6 } } })),
  ];
  for (const each of [files, files.toReversed()])
    expect(await markAll(each)).toEqual({ scores: { S1: 4 }, problems: [] });
});

test('one that is stale, another assignment’s or not from the starter is reported', async () => {
  const { scores, problems } = await markAll([
    file('old.ipynb', writeIpynb(saved('s1', { revision: '00000000' }))),
    file('other.ipynb', writeIpynb(saved('s2', { assignment: 'month' }))),
    file('own.ipynb', writeIpynb(solved)),
  ]);
  expect(scores).toEqual({ s1: null });
  expect(problems).toMatchObject([
    { file: 'own.ipynb', reason: expect.stringContaining('does not say which exercise') },
    { file: 'other.ipynb', kind: 'other-assignment' },
  ]);
});

test('a notebook that was exported as a script is reported, and not marked as blank', async () => {
  const lines = saved('s1').cells.map(({ kind, text = '' }) => (kind === 'code' ? text : text.replace(/^/gm, '// ')));
  expect(await markAll([file('lab.ts', lines.join('\n\n'))])).toMatchObject({
    scores: {},
    problems: [{ file: 'lab.ts', reason: expect.stringContaining('The .ipynb file is needed') }],
  });
});

test('Gradescope gets a result for each cell that is marked', async () => {
  const intake = await takeIn([file('lab.ipynb', writeIpynb(saved('s1')))]);
  const { results } = await markSubmission(assignment, intake, [], context);
  expect(results.score).toBe(3);
  expect(results.tests.map(({ number, score }) => [number, score])).toEqual([
    ['1.1', 1],
    ['1.2', 1],
    ['1.3', undefined],
    ['1.4', 1],
    ['2', 0],
  ]);
});

describe('with several files from one student', () => {
  const blank = filledIn(taskFor(exercise, 0), 'javascript', { why: '' }, 'starter');
  const address = { assignment: 'week', exercise: 'sums', revision, student: { id: 's1', name: '' } };
  const [first, mended] = [blank, solved].map((notebook) => writeIpynb(labelled(notebook, address)));
  const work = (answers) =>
    JSON.stringify({ format: 'gliderbook-submission', version: 1, assignment: 'week', student: { id: 's1' }, answers });
  const [wrong, right] = [5, 6].map((number) => work({ six: { number } }));
  const ordersOf = (items) =>
    items.length < 2
      ? [items]
      : items.flatMap((item, at) => ordersOf(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
  const NAMES = {
    Canvas: (at) => `one_101_${at + 1}_work`,
    Brightspace: (at) => `7-9 - Student One - 0${at + 1}-01-2027 905 AM - work`,
    'loose files': (at) => `work (${at + 1})`,
  };

  // The notebook earns 3 and the number 1.
  test.each(Object.keys(NAMES))('the latest of each counts, in whatever order they are read: %s', async (source) => {
    for (const texts of [
      [right, first, mended],
      [first, mended, right],
      [mended, wrong, right],
    ]) {
      for (const files of ordersOf(texts.map((text, at) => file(NAMES[source](at), text))))
        expect((await markAll(files)).scores).toEqual({ s1: 4 });
    }
  });

  test('a file that is added later is joined too', async () => {
    for (const files of ordersOf([file('a.ipynb', mended), file('a.json', wrong)]))
      expect((await markAll([file('b.json', right)], undefined, await takeIn(files))).scores).toEqual({ s1: 4 });
  });

  test('an answer that was cleared does not come back with the notebook', async () => {
    const files = [right, work({}), mended].map((text, at) => file(NAMES.Canvas(at), text));
    expect((await markAll(files)).scores).toEqual({ s1: 3 });
  });
});
