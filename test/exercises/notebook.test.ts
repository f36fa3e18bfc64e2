import { describe, expect, test } from 'vitest';
import { valueTyped } from '../../components/exercise/kinds/notebook/draft.ts';
import { readAssignment, studentCopy } from '../../src/exercises/assignment.ts';
import { matches } from '../../src/exercises/kinds/notebook/judge.ts';
import { labelled } from '../../src/exercises/kinds/notebook/labels.ts';
import { readWork, withProseOf, writeWork, writtenFor } from '../../src/exercises/kinds/notebook/work.ts';
import { describeMiss } from '../../src/exercises/result.ts';
import { taskFor } from '../../src/exercises/variant.ts';
import { verifyExercise } from '../../src/exercises/verify.ts';
import { writeNotebook } from '../../src/notebook/write.ts';
import { context, exerciseOf, mark, taskOf } from './marking.ts';
import { answerOf, filledIn, marksIn, SQUARES } from './notebook-work.ts';

const task = taskOf(SQUARES);
const solved = (answers = {}) => filledIn(task, 'javascript', { why: 'Because.', ...answers }, 'solution');
const RIGHT = { square: 1, total: 1, why: 'needs-review', wall: 1 };
const marksOf = async (notebook, of = task) => marksIn(await mark(of, answerOf(notebook)));
/** For cells as a file has them, labels and all. */
const fileOf = (cells) => ({ notebook: writeNotebook({ title: '', cells }) });
const code = (text) => ({ id: 'new', kind: 'code', text });
const prose = (text) => ({ id: 'new', kind: 'prose', text });
const withCell = (index, fields) => ({
  ...SQUARES,
  cells: SQUARES.cells.with(index, { ...SQUARES.cells[index], ...fields }),
});

test('a written answer follows a change of language, with the prose beside it, and comes back once', () => {
  const { cells } = solved();
  const place = cells.findIndex(({ id }) => id === 'answer:why') + 1;
  const before = { ...solved(), cells: cells.toSpliced(place, 0, prose('And more.')) };
  const python = withProseOf(task, before, filledIn(task, 'python', { why: 'Old.' }));
  expect(writtenFor('why', python)).toBe('Because.\n\nAnd more.');
  expect(withProseOf(task, python, before).cells).toEqual(before.cells);
  expect(writtenFor('why', withProseOf(task, filledIn(task, 'python', { why: 'New.' }), before))).toBe('New.');
});

test('for a marker, a flood of printing does not stop the plot after it', async () => {
  const cells = [{ id: 'one', code: "for (let n = 0; n < 1500; n++) console.log(n); plot([['block', 3]])" }];
  const [{ outputs, fault }] = await context.sandbox.run(cells, { isSilent: 'past-limit' });
  expect([fault, outputs.length]).toEqual([undefined, 1001]);
  expect(outputs.at(-1)).toMatchObject({ kind: 'bars', bars: [{ name: 'block', value: 3 }] });
});

describe('marking', () => {
  test('the solution passes, and the starter is unanswered', async () => {
    expect(await marksOf(solved())).toEqual(RIGHT);
    expect((await mark(task, answerOf(filledIn(task, 'javascript', {})))).status).toBe('unanswered');
  });

  test('an answer that knows only the public check earns a quarter', async () => {
    const result = await mark(task, answerOf(solved({ square: 'const square = (n) => [0, 1, 4, 9][n];' })));
    expect(marksIn(result)).toEqual({ ...RIGHT, square: 0.25 });
    expect(result.pieces?.square?.result.feedback).toContain('should give 1522756');
  });

  test('what Gradescope shows at once has nothing of a hidden check, even by way of an error', async () => {
    const { findings } = await mark(
      task,
      answerOf(solved({ square: 'function square(n) { if (n < 0) throw Error(n); return n * n }' })),
    );
    expect(findings.filter(({ met }) => !met).map(describeMiss)).toEqual(['It fails hidden check 1.']);
  });

  test('an error costs only what depends on it', async () => {
    expect(await marksOf(solved({ square: 'function square(n) { return n *' }))).toEqual({
      ...RIGHT,
      square: 0,
      total: 0,
    });
    expect(await marksOf(solved({ total: 'const total = nothing.here;' }))).toEqual({ ...RIGHT, total: 0 });
  });

  test('so does an endless loop, in a cell or in a check, and that needs review', async () => {
    const quick = taskOf({ ...SQUARES, seconds: 1 });
    expect(await marksOf(solved({ total: 'for (;;);' }), quick)).toEqual({ ...RIGHT, total: 'needs-review' });
    const square = 'function square(n) { while (n < 0); return n * n; }';
    expect(await marksOf(solved({ square }), quick)).toEqual({ ...RIGHT, square: 'needs-review' });
  }, 30_000);

  test('printing and showing cost nothing', async () => {
    const square = 'function square(n) { for (let i = 0; i < 1100; i++) console.log(i); show(n); return n * n; }';
    expect(await marksOf(solved({ square }))).toEqual(RIGHT);
  });

  test('code cannot report its own mark, or make a wrong value compare as right', async () => {
    const square = `const square = () => ({ valueOf: () => 9, toJSON: () => 9, credit: 1, met: true });
      console.log('{"status":"marked","credit":1}'); Object.is = JSON.stringify = () => true;`;
    const wall = `const wall = { identify: () => ({ kind: 'still-life' }), population: 4 };`;
    expect(await marksOf(solved({ square, wall }))).toEqual({ ...RIGHT, square: 0, total: 0, wall: 0 });
  });

  test('a pattern is judged by the engine', async () => {
    expect(await marksOf(solved({ wall: "const wall = Life.draw('OOO');" }))).toEqual({ ...RIGHT, wall: 0 });
    expect(await marksOf(solved({ wall: 'const wall = [[1, 0], [0, 1], [2, 1], [1, 2]];' }))).toEqual(RIGHT);
  });

  test('a check’s names do not clash with the student’s', async () => {
    const own = taskOf(withCell(3, { checks: [{ value: 'const total = 5;\nsquare(total)', expect: 25 }] }));
    expect(await marksOf(solved(), own)).toEqual(RIGHT);
  });

  test('a name that is taken further down costs a right answer nothing, and a later mend still counts', async () => {
    const after = (text, answers = {}) => ({ ...solved(answers), cells: [...solved(answers).cells, code(text)] });
    const helped = { square: 'function times(n) { return n * n }\nfunction square(n) { return times(n) }' };
    expect(await marksOf(after('function times() { return 0 }', helped))).toEqual(RIGHT);
    expect(await marksOf(after('square = 5'))).toEqual(RIGHT);
    expect(await marksOf(after('total = 140', { total: 'let total = 1' }))).toEqual(RIGHT);
    expect(await marksOf(after('total = 2', { total: 'let total = 1' }))).toEqual({ ...RIGHT, total: 0 });
  });

  test('nor does an experiment above it that changes a fixed value, or takes its name', async () => {
    for (const text of ['data.push(4)', 'const total = 1'])
      expect(await marksOf({ ...solved(), cells: solved().cells.toSpliced(2, 0, code(text)) })).toEqual(RIGHT);
  });

  test.each([
    ['square', 'function square(n) {}', 'function square(n) { return n * n }'],
    ['total', 'const total = 0;', 'const total = 14 * scale;'],
  ])('%s may be pasted above or below its starter, in that cell or another', async (id, starter, right) => {
    const left = solved({ [id]: starter });
    const at = left.cells.findIndex((cell) => cell.id === `answer:${id}`);
    for (const notebook of [
      solved({ [id]: `${right}\n${starter}` }),
      solved({ [id]: `${starter}\n${right}` }),
      ...[at, at + 1].map((place) => ({ ...left, cells: left.cells.toSpliced(place, 0, code(right)) })),
    ])
      expect(await marksOf(notebook)).toEqual(RIGHT);
  });

  test('a name that is declared twice, as Jupyter allows, needs review', async () => {
    const wall = "const total = 4, wall = Life.draw('OO OO');";
    expect(await marksOf(solved({ wall }))).toEqual({ ...RIGHT, wall: 'needs-review' });
  });

  test('a value that cannot leave the sandbox is called by its name', async () => {
    const { feedback } = await mark(task, answerOf(solved({ total: 'const total = [square];' })));
    expect(feedback).toContain('It gives [[function square]], and should give 140.');
  });

  test('in Python, a variable may hide a built-in, and what only Jupyter has needs review', async () => {
    const own = taskOf(withCell(3, { checks: [{ value: 'sum([square(3)])', expect: 9 }] }));
    const inPython = (answers) => filledIn(own, 'python', answers, 'solution');
    expect(await marksOf(inPython({ total: 'sum = 14\ntotal = scale * sum' }), own)).toEqual(RIGHT);
    expect(await marksOf(inPython({ wall: "wall = reversed(Life.draw('OO OO').to_cells())" }), own)).toEqual(RIGHT);
    for (const total of ['import numpy\ntotal = 140', '!pip install numpy\ntotal = 140'])
      expect(await marksOf(inPython({ total }), own)).toEqual({ ...RIGHT, total: 'needs-review' });
  }, 90_000);

  test('a language that is not offered needs review', async () => {
    const result = await mark(taskOf({ ...SQUARES, languages: ['python'] }), answerOf(solved()));
    expect(result).toMatchObject({ credit: null, feedback: expect.stringContaining('in JavaScript') });
  });
});

describe('the instructor’s cells', () => {
  const { cells } = labelled(solved());
  const [, data, slider] = cells;
  const without = cells.filter((cell) => cell !== data);

  test.each([
    ['deleted', without],
    ['moved to the end', [...without, data]],
    ['edited', cells.with(1, { ...data, text: data.text.replace('[1, 2, 3]', '[]') })],
    ['made an endless loop', cells.with(1, { ...data, text: `${data.text}\nfor (;;);` })],
    ['left without its label', cells.with(1, code('const data = [1, 2, 3];\nconst spare = 0;'))],
    ['merged with an answer', cells.toSpliced(1, 3, slider, code(`${data.text}\n\n${cells[3].text}`))],
    ['a slider that is moved', cells.with(2, { ...slider, value: 3 })],
    ['a slider set past its end', cells.with(2, code('const scale = 500; // @param {type:"slider", max:100}'))],
    ['a slider without its comment', cells.with(2, code('const scale = 3;'))],
    ['a slider merged with an answer', cells.toSpliced(2, 2, code(`const scale = 3; // @param\n${cells[3].text}`))],
    ['an answer that Jupyter took for prose', cells.with(3, prose(cells[3].text))],
    ['every cell in reverse', cells.toReversed()],
  ])('lose no mark: %s', async (_, changed) => {
    expect(marksIn(await mark(task, fileOf(changed)))).toEqual(RIGHT);
  });

  test('earn none either, and the feedback says that the original was run', async () => {
    const wrong = labelled(solved({ total: 'const total = data[0];' })).cells;
    const result = await mark(task, fileOf(wrong.with(1, { ...data, text: data.text.replace('[1,', '[140,') })));
    expect(marksIn(result)).toEqual({ ...RIGHT, total: 0 });
    expect(result.feedback).toContain('the original was run');
  });

  test('a cell that is added runs where it stands, and an answer may lose its label', async () => {
    const helped = labelled(solved({ square: 'const square = times;' })).cells;
    const changed = helped
      .toSpliced(3, 0, code('const times = (n) => n * n + spare;'))
      .with(5, code('const total = 140;'));
    expect(marksIn(await mark(task, fileOf(changed)))).toEqual(RIGHT);
  });

  test('prose is found under its question, in its cell or beside it, and is never lost', async () => {
    const blank = labelled(solved({ why: '' })).cells;
    const at = blank.findIndex(({ id }) => id === 'answer:why');
    const written = async (changed) => (await mark(task, fileOf(changed))).pieces?.why?.answer;
    expect(await written(blank)).toBeUndefined();
    for (const changed of [
      blank.with(at, prose('Squares.')),
      blank.toSpliced(at + 1, 0, prose('Squares.')),
      blank.with(at, prose('**Your answer [why]** Squares.')),
      blank.with(at, prose('**Your answer [why]**: Squares.')),
      blank.with(at - 1, { ...blank[at - 1], text: `${blank[at - 1].text}\n\nSquares.` }),
      blank.with(at, code('**Your answer [why]**\nSquares.')),
      [...blank, prose('Squares.')],
    ])
      expect(await written(changed)).toEqual({ text: 'Squares.' });
    expect(await written(blank.toSpliced(at + 1, 0, code('// Squares.')))).toEqual({ text: '    // Squares.' });
  });

  test('work comes back from its file as it was typed', () => {
    const notebook = solved({ square: '\n  // [x]\n', why: 'A fence:\n\n```ts\n1\n```' });
    expect(readWork(task, writeWork(notebook)).notebook).toEqual(notebook);
  });
});

describe('setting one', () => {
  const file = { version: 2, id: 'week', title: 'Week', exercises: [{ id: 'one', prompt: 'Do it.', ...SQUARES }] };
  const assignment = readAssignment(file, [], 'week.yaml');
  const copy = readAssignment(studentCopy(assignment.file), [], 'link');

  test('the link has no hidden check, solution, rubric or model answer, and the same revision', async () => {
    const link = JSON.stringify(copy.file);
    for (const secret of ['1234', 'n * n', 'Adds the squares', 'four']) expect(link).not.toContain(secret);
    expect(studentCopy(copy.file)).toEqual(copy.file);
    expect(copy.items[0].revision).toBe(assignment.items[0].revision);
    expect(await marksOf(solved(), taskFor(copy.items[0].exercise, 0))).toEqual({ ...RIGHT, square: 'needs-review' });
  });

  test('opening the link runs nothing', async () => {
    await verifyExercise(copy.items[0].exercise, { ...context, sandbox: undefined }, 'link');
  });

  test.each([
    [
      withCell(4, { checks: [{ value: 'total', expect: 141 }] }),
      /"total", in JavaScript: the solution does not pass.*gives 140/,
    ],
    [withCell(4, { checks: [{ value: 'data', expect: [1, 2, 3] }] }), /as the starter stands, it passes check 1/],
    [withCell(4, { checks: [{ value: 'totl', hidden: true }] }), /solution does not run. A check of "total"/],
    [withCell(4, { checks: [{ value: 'total' }] }), /Only a hidden check/],
    [
      withCell(4, { checks: [{ value: '[total, data.values()]', hidden: true }] }),
      /Iterator\], which cannot be compared/,
    ],
    [withCell(4, { checks: undefined }), /give it "checks"/],
    [withCell(4, { id: 'square' }), /two cells have this id/],
    [withCell(4, { starter: { python: '' } }), /has no "javascript"/],
    [withCell(4, { solution: undefined }), /give this cell one/],
    [withCell(2, { value: 101 }), /outside its range/],
    [{ ...SQUARES, cells: [{ text: 'Hello' }] }, /a cell needs one of: prose, code/],
  ])('is refused with the cause: %#', async (written, message) => {
    const verify = async () => verifyExercise(exerciseOf({ ...written, languages: ['javascript'] }), context, 'one');
    await expect(verify()).rejects.toThrow(message);
  });

  test.each([
    [
      '[(1, 2), (3, None)]',
      [
        [1, 2],
        [3, null],
      ],
    ],
    ["{'a (b)': True}", { 'a (b)': true }],
    ['block', 'block'],
    ['0,5', undefined],
    ['[1, ', undefined],
  ])('the composer reads the value %s', (typed, value) => expect(valueTyped(typed)).toEqual(value));
});

test.each([
  [0.1 + 0.2, 0.3, {}, true],
  [0.31, 0.3, {}, false],
  [0.31, 0.3, { tolerance: 0.02 }, true],
  [Number.NaN, 0.3, { tolerance: 1 }, false],
  ['9', 9, {}, false],
  [null, 0, {}, false],
  [true, 1, {}, true],
  [1, true, {}, true],
  [2, true, {}, false],
  [[true, 0, 2], [2, 1, false], { anyOrder: true }, true],
  [5, Number.POSITIVE_INFINITY, {}, false],
  [2n ** 60n + 1n, 2n ** 60n, {}, false],
  [3n ** 40n, Number(3n ** 40n), {}, true],
  [2n ** 2000n, 1, {}, false],
  [[[2, 1]], [new Set([1, 2])], {}, true],
  [[2, 1], [1, 2], {}, false],
  [new Set([1, 2]), [1, 2], {}, false],
  [
    new Set([
      [10, 0],
      [9, 1],
    ]),
    [
      [9, 1],
      [10, 0],
    ],
    { anyOrder: true },
    true,
  ],
  [[[0, 1]], [[1, 0]], { anyOrder: true }, false],
  [[1, 1, 2], [1, 2, 2], { anyOrder: true }, false],
  [new Map([[1, 'a']]), { 1: 'a' }, {}, true],
  [{ a: 1, b: 2 }, { a: 1 }, {}, false],
])('%o against %o with %o is %s', (found, expected, check, verdict) => {
  expect(matches(found, expected, check)).toBe(verdict);
});

test('a near miss must fail a check, and stays out of the students’ copy', async () => {
  const missing = (square) => ({ ...SQUARES, languages: ['javascript'], nearMiss: answerOf(solved({ square })) });
  const verify = (fields) => verifyExercise(exerciseOf(fields), context, 'one.yaml');
  await verify(missing('const square = (n) => 3 * n;'));
  await expect(verify(missing('const square = (n) => n ** 2;'))).rejects.toThrow('The near miss passes');
  expect(JSON.stringify(studentCopy({ exercises: [missing('3 * n')] }))).not.toContain('nearMiss');
});
