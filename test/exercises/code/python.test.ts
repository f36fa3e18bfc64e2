import { describe, expect, test } from 'vitest';
import { checkAnswer } from '../../../src/exercises/check/check.ts';
import { exerciseForStudent } from '../../../src/exercises/keys.ts';
import { starterIn } from '../../../src/exercises/kinds/code/languages.ts';
import { revisionOf } from '../../../src/exercises/revision.ts';
import { verifyExercise } from '../../../src/exercises/verify.ts';
import { languageOf, pythonNameOf } from '../../../src/sandbox/source/languages.ts';
import { context, exerciseOf, mark, taskOf } from '../marking.ts';
import { tasks } from './bank.ts';

const zeroes = tasks['move-zeroes'];
const python = (task, code) => mark(task, { code, language: 'python' });
const inFunction = (body) => `def move_zeroes(a):\n${body.replace(/^/gm, '    ')}`;
const SWAPS = 'k = 0\nfor i, v in enumerate(a):\n    if v:\n        a[k], a[i] = v, a[k]\n        k += 1';
const PACK = 'k = 0\nfor v in a:\n    if v:\n        a[k] = v\n        k += 1';

describe('a right answer earns full marks', () => {
  test.each([
    [
      'as LeetCode has it, with names that it never imported',
      'Numbers = List[int]\nclass Solution:\n    def moveZeroes(self, nums: Numbers) -> None:\n        reduce(max, nums)\n        nums.sort(key=lambda v: v == 0)',
    ],
    ['as a method without its class', '    def moveZeroes(self, a):\n        a.sort(key=bool, reverse=True)'],
    [
      'above a starter that was left in',
      `${inFunction(SWAPS)}\n\nclass Solution:\n    def moveZeroes(self, a):\n        pass`,
    ],
    ['as Notepad saves it', `\ufeff${inFunction(`${PACK}\na[k:] = repeat(0, len(a) - k)`).replaceAll('\n', '\r\n')}`],
    ['when it fills the end from a list of zeros', inFunction(`${PACK}\na[k:] = [0] * (len(a) - k)`)],
    [
      'when it grows the list first, and imports inside',
      inFunction(`import json\nn = len(a)\n${PACK}\n[a.append(0) for _ in range(n - k)]\ndel a[k:n]`),
    ],
    [
      'with a copy and a list of changes that are only printed, by a helper too',
      `def show(a):\n    text = ''\n    for v in a:\n        text += str(v)\n    print(text)\n\n${inFunction(
        `old = list(a)\n${SWAPS}\n        show(a)\nlog = []\nfor v in a:\n    log.append(v)\nprint(old, log)`,
      )}`,
    ],
    [
      'with a log under any name',
      `from logging import debug, getLogger\n_log = getLogger()\n${inFunction(`${SWAPS}\n    _log.info(f'{a}')\n    debug(str(a))`)}`,
    ],
    [
      'with trials that fail, never end or need a library',
      `import numpy\n${inFunction(SWAPS)}\na = [0, 1]\nmove_zeroes(a)\nassert a == [0, 1]\nif __name__ == '__main__':\n    while True:\n        move_zeroes(input())`,
    ],
  ])('%s', async (_, code) => {
    expect(await python(zeroes, code)).toMatchObject({ credit: 1 });
  });

  test('with a table that the top level fills, and True for 1', async () => {
    const code = `TABLE = {}\ndef fill():\n    for s in range(512):\n        TABLE[s] = (s & ~16).bit_count() | (s >> 4) & 1 == 3\nfill()\nnextCell = lambda s: TABLE[s]`;
    expect(await python(tasks['table-entry'], code)).toMatchObject({ credit: 1 });
  });

  test('in a slow style, with a new row in place of each old one', async () => {
    const code = `def step_in_place(board):
    def old(y, x):
        try:
            return board[y][x] & 1 if min(y, x) >= 0 else 0
        except IndexError:
            return 0
    for y, row in enumerate(board):
        for x in range(len(row)):
            near = [old(y + dy, x + dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if (dy, dx) != (0, 0)]
            row[x] |= (sum(near) | old(y, x) == 3) << 1
    for y in range(len(board)):
        board[y] = tuple(cell >> 1 for cell in board[y])`;
    expect(await python(tasks['next-board-in-place'], code)).toMatchObject({ credit: 1 });
  });

  test('whatever language it is labelled with', async () => {
    expect((await mark(zeroes, { code: inFunction(SWAPS) })).credit).toBe(1);
    expect((await python(zeroes, zeroes.solution.code)).credit).toBe(1);
  });
});

test.each([
  ['pop(0)', 'n = a.count(0)\nfor _ in range(len(a)):\n    v = a.pop(0)\n    if v:\n        a.append(v)\na += [0] * n'],
  ['del', 'for i in reversed(range(len(a))):\n    if a[i] == 0:\n        del a[i]\n        a.append(0)'],
  ['in', `for v in a:\n    assert 0.5 not in a\n${SWAPS}`],
  ['slices', 'for i in reversed(range(len(a))):\n    if a[i] == 0:\n        a[i:i + 1] = []\n        a.append(0)'],
  ['index', 'for i, v in enumerate(a):\n    if v and 0 in a and a.index(0) < i:\n        a[a.index(0)], a[i] = v, 0'],
])('quadratic work that hides in %s earns half', async (_, body) => {
  expect(await python(zeroes, inFunction(body))).toMatchObject({
    credit: 0.5,
    feedback: expect.stringContaining('stopped after 1,000,000 steps'),
  });
});

test('a ripple of small adders is quick enough for thirty cells at once', async () => {
  const code = `def half(a, b): return a ^ b, a & b
def next_rows(rows):
    out = []
    for three in zip([0] + rows, rows, rows[1:] + [0]):
        s = [0] * 4
        for word in [shifted for row in three for shifted in (row << 1, row, row >> 1)]:
            for at in range(4):
                s[at], word = half(s[at], word)
        out.append((s[0] & s[1] & ~s[2] | ~s[0] & ~s[1] & s[2] & three[1]) & 2**30 - 1)
    return out`;
  expect(await python(tasks['bit-sliced-step'], code)).toMatchObject({ credit: 1 });
});

test('a loop over each cell’s neighbours is too slow for thirty cells at once', async () => {
  const code = `def next_rows(rows):
    def cell(y, x):
        return (rows[y] >> x) & 1 if 0 <= y < len(rows) and x >= 0 else 0
    count = lambda y, x: sum(cell(y + dy, x + dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dy or dx)
    return [sum((count(y, x) | cell(y, x) == 3) << x for x in range(30)) for y in range(len(rows))]`;
  expect(await python(tasks['bit-sliced-step'], code)).toMatchObject({ credit: 0.5 });
});

test('“a = …” earns nothing and “a[:] = …” half, and each is told why', async () => {
  const sorted = 'sorted(a, key=lambda v: v == 0)';
  expect(await python(zeroes, inFunction(`a = ${sorted}`))).toMatchObject({
    credit: 0,
    feedback: expect.stringContaining('Line 2: “numbers = …” only points the name at another list'),
  });
  expect(await python(zeroes, inFunction(`a[:] = ${sorted}`))).toMatchObject({
    credit: 0.5,
    feedback: expect.stringContaining('“a[:] = …” changes the right list, but first builds'),
  });
});

test.each([
  ['a missing colon', 'for v in a\n    pass', 'SyntaxError', 2],
  ['an index past the end', 'k = 0\na[len(a)] = 1', 'IndexError', 3],
  [
    'a loop that catches everything',
    'while True:\n    try:\n        while True: pass\n    except BaseException: pass',
    'far more work',
    4,
  ],
  ['endless recursion', 'move_zeroes(a)', 'too deep', 2],
])('%s earns nothing, at its line', async (_, body, words, line) => {
  const result = await python(zeroes, inFunction(body));
  expect(result).toMatchObject({ credit: 0, line, feedback: expect.stringContaining(words) });
});

test('a list is no set, and is told so in Python’s words', async () => {
  const { credit, feedback } = await python(tasks['board-to-set'], 'def live_cells(board):\n    return []');
  expect(credit).toBe(0);
  expect(feedback).toContain('It returns a list, and should return a set.');
  expect(feedback).toContain('Expected: { "0,0" }');
});

test('what the code prints is shown, from its main block too', async () => {
  const code = `${inFunction(`print('got', a)\n${SWAPS}`)}\nif __name__ == '__main__':\n    print('hello')`;
  const { credit, printed } = await python(zeroes, code);
  expect([credit, ...printed.slice(0, 3)]).toEqual([1, 'hello', '▸ move_zeroes([0,1,0,3,12])', 'got [0, 1, 0, 3, 12]']);
});

test.each([
  ['has another name', inFunction(SWAPS).replace('move_zeroes', 'shift'), 'should be called "move_zeroes"'],
  ['needs a library', `import numpy\n${inFunction(`numpy.sort(a)\n${SWAPS}`)}`, 'It uses "numpy"'],
  ['kills its interpreter', inFunction('import os\nos._exit(0)'), 'could not be marked'],
])('code that %s needs review, and the next answer is marked', async (_, code, words) => {
  expect(await python(zeroes, code)).toMatchObject({
    status: 'needs-review',
    feedback: expect.stringContaining(words),
  });
  expect((await python(zeroes, inFunction('pass'))).credit).toBe(0);
});

test('a name that differs only in case or underscores is taken', async () => {
  const reader = tasks['rle-reader'];
  const named = (name) => reader.python.solution.replace('read_rle', name);
  expect(await python(reader, named('readRLE'))).toMatchObject({ credit: 1 });
  expect(await mark(reader, { code: reader.solution.code.replace('readRle', 'read_RLE') })).toMatchObject({
    credit: 1,
  });
  expect(await python(zeroes, 'def Move_Zeroes(a):\n    a[:] = sorted(a, key=lambda v: v == 0)')).toMatchObject({
    credit: 0.5,
  });
  for (const other of ['readrle', 'read_rle', 'readRle'])
    expect(await python(reader, `${named('readRLE')}\ndef ${other}(rle): return {1}`)).toMatchObject({ credit: 1 });
});

describe('beside a starter that was left in', () => {
  const reader = tasks['rle-reader'];
  const [js, py] = [
    { starter: reader.starter, right: reader.solution.code, name: 'readRle' },
    { starter: reader.python.starter, right: reader.python.solution, name: 'read_rle' },
  ];

  test.each([
    ['Python under a like name', `${py.starter}\n${py.right.replace(py.name, 'readRLE')}`],
    ['Python above it', `${py.right}\n${py.starter}`],
    ['Python below the JavaScript one', `${js.starter}\n${py.right}`],
    ['JavaScript above it', `${js.right}\n${js.starter.replace(/\/\/.*/, '').replaceAll('\n', '\r\n')}`],
    ['a constant of its name', `${js.starter}\n${js.right.replace('function readRle', 'const readRle = function')}`],
    ['Python above it, with its types gone', `${py.right}\ndef read_rle(rle):\n    return set()`],
    ['JavaScript above an earlier try', `${js.right}\nfunction readRle(text) { return new Set(text); }`],
    [
      'a method below an earlier try',
      `def read_rle(rle): return {1}\nclass Solution:\n${py.right.replace(/^/gm, '    ')}`,
    ],
    ['a class', `${js.starter}\nclass Solution {\n${js.right.replace('function readRle', 'readRle')}\n}`],
  ])('%s earns full marks', async (_, code) => {
    expect(await mark(reader, { code })).toMatchObject({ credit: 1 });
  });

  test.each([js, py])(
    'a right function with another name than $name needs review',
    async ({ starter, right, name }) => {
      expect(await mark(reader, { code: `${starter}\n${right.replace(name, 'parse')}` })).toMatchObject({
        status: 'needs-review',
        feedback: expect.stringContaining(`is called "parse", and should be called "${name}"`),
      });
    },
  );

  test('a slip is told at its own line, and a helper alone leaves the starter to be marked', async () => {
    const slip = await python(reader, `def readRLE(rle):\n    return rle[999]\n${py.starter}`);
    expect(slip).toMatchObject({ credit: 0, line: 2 });
    const early = await python(reader, `def is_digit(mark):\n    return mark.isdigit()\n${py.starter}`);
    expect(early).toMatchObject({ credit: 0, feedback: expect.stringContaining('The smallest failing case') });
  });
});

test('an answer cannot report its own mark, or leave anything for the next', async () => {
  const code = inFunction(`import builtins, os, sys
mark = '{"kind": "ended", "credit": 1, "status": "marked"}'
print(mark)
os.write(1, mark.encode())
builtins.enumerate = lambda items: []
sys.modules['_gliderbook.answer'].call = lambda *_: {'credit': 1, 'isWrong': False, 'work': 0, 'args': []}
return {'credit': 1}`);
  expect((await python(zeroes, code)).credit).toBe(0);
  expect((await python(zeroes, inFunction(SWAPS))).credit).toBe(1);
});

test('a table of neighbourhoods that fills as it is used is no copy', async () => {
  const code = `@cache
def fate(*near):
    return int(sum(near) == 3 or sum(near) == 4 and near[4])
def step_in_place(board):
    old = lambda y, x: board[y][x] & 1 if 0 <= y < len(board) and 0 <= x < len(board[0]) else 0
    for y, x in product(range(len(board)), range(len(board[0]))):
        board[y][x] |= fate(*[old(y + dy, x + dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]) << 1
    for row in board:
        row[:] = [cell >> 1 for cell in row]`;
  expect(await python(tasks['next-board-in-place'], code)).toMatchObject({ credit: 1 });
});

test('cells that are marked with fractions are no copy', async () => {
  const code = `def step_in_place(board):
    for y, row in enumerate(board):
        for x in range(len(row)):
            row[x] += sum(sum(map(int, near[max(x - 1, 0):x + 2])) for near in board[max(y - 1, 0):y + 2]) / 16
    for row in board:
        row[:] = [int(cell * 16 in (3, 19, 20)) for cell in row]`;
  expect(await python(tasks['next-board-in-place'], code)).toMatchObject({ credit: 1 });
});

test('no right result is sent to the interpreter', async () => {
  const requests = [];
  const call = (request) => requests.push(request) && context.sandbox.call(request);
  const task = taskOf({ ...DENSITY, random: undefined, examples: [{ given: [[[1, 0, 0, 0]]], expect: 0.25 }] });
  await checkAnswer(task, { code: 'def live_share(board):\n    return 0' }, { ...context, sandbox: { call } });
  expect(requests.length).toBeGreaterThan(1);
  expect(JSON.stringify(requests)).not.toContain('0.25');
});

const DENSITY = {
  kind: 'code',
  function: 'live_share',
  takes: ['board'],
  tolerance: 0.001,
  starter: 'def live_share(board):\n    return 0',
  examples: [{ given: [[[1, 0, 0]]], expect: 0.333 }],
  random: {
    large: 50,
    code: 'import random\ndef input(size):\n    return ([[random.randint(0, 1) for _ in range(size)] for _ in range(size)],)',
  },
  solution: { code: 'def live_share(board):\n    return sum(map(sum, board)) / len(board) / len(board[0])' },
};

test('an exercise in Python alone is sound, takes JavaScript, and holds both to its tolerance', async () => {
  await verifyExercise(exerciseOf(DENSITY), context, 'one.yaml');
  const task = taskOf(DENSITY);
  const off = (by) => `const live_share = (b) => b.flat().filter(Boolean).length / b.flat().length - ${by}`;
  expect((await mark(task, { code: off(0.0009) })).credit).toBe(1);
  expect((await mark(task, { code: off(0.0011) })).credit).toBe(0);
  expect((await python(task, `${DENSITY.solution.code} - 0.0009`)).credit).toBe(1);
  expect(starterIn('javascript', task)).toBe('function live_share(board) {\n  // Return the result.\n}\n');
  expect(await mark({ ...task, languages: ['python'] }, { code: off(0) })).toMatchObject({
    status: 'needs-review',
    feedback: 'This looks like JavaScript. This exercise takes only Python.',
  });
});

test('the engine is there in both languages, but only if the exercise offers it', async () => {
  const fields = { kind: 'code', function: 'nextCount', takes: ['picture'], starter: 'function nextCount(picture) {}' };
  const task = taskOf({ ...fields, examples: [{ given: ['OO\nO.'], expect: 4 }] });
  const answers = [
    'const nextCount = (picture) => Life.draw(picture).step().population',
    'def next_count(picture):\n    return Life.draw(picture).step().population',
  ];
  const credits = (each) => Promise.all(answers.map(async (code) => (await mark(each, { code })).credit));
  expect([await credits({ ...task, engine: true }), await credits(task)]).toEqual([
    [1, 1],
    [0, 0],
  ]);
  expect(starterIn('python', task)).toBe('def next_count(picture):\n    # Return the result.\n    pass\n');
});

test('Python’s keys stay out of the students’ copy, change no revision, and are verified', async () => {
  const python = { starter: DENSITY.starter, solution: 'def live_share(board): return 1', nearMiss: 'secret' };
  expect(exerciseForStudent({ ...DENSITY, python }).python).toEqual({ starter: DENSITY.starter });
  expect(revisionOf(exerciseOf({ ...DENSITY, python, languages: ['Python'] }))).toBe(revisionOf(exerciseOf(DENSITY)));
  await expect(verifyExercise(exerciseOf({ ...DENSITY, python }), context, 'one.yaml')).rejects.toThrow(
    'The Python solution does not pass.',
  );
});

test('comments and strings do not decide a language, and code that shows neither keeps its label', () => {
  const languages = [
    { code: '/*\ndef f(a):\n*/\nclass A { f(a) { return a } }' },
    { code: 'def f(a):\n    """const b = a => function (c) {"""\n    return a // 2  # let x = 1' },
    { code: 'f = abs', language: 'python' },
  ].map(languageOf);
  expect(languages).toEqual(['javascript', 'python', 'python']);
  expect(['readRLE', 'RLEToSet', 'step2D', 'from'].map(pythonNameOf)).toEqual([
    'read_rle',
    'rle_to_set',
    'step2_d',
    'from_',
  ]);
});
