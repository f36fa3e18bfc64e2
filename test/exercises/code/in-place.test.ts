import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mark } from '../marking.ts';
import { missed, stepBy, TWO_BITS, tasks } from './bank.ts';

const [inPlace, next] = [tasks['next-board-in-place'], tasks['next-board']];

/** Some of the package's own algorithms as one piece of code. */
const pasted = (...files) =>
  files.map((file) => readFileSync(`src/algorithms/${file}.ts`, 'utf8').replace(/^import .*$/gm, '')).join('\n');
const markOf = (code) => {
  const id = { stepInPlace: 'next-board-in-place', moveZeroes: 'move-zeroes', mergeInto: 'merge-the-newborn' };
  return mark(tasks[id[/stepInPlace|moveZeroes\b|mergeInto/.exec(code)[0]]], { code });
};
const zeroes = (body) => `function moveZeroes(a) { ${body} }`;
const merge = (body) => `function mergeInto(live, born) { const m = live.length - born.length; ${body} }`;
const PACK = 'const n = a.length; let k = 0; for (const v of a) if (v) a[k++] = v;';

test.each([
  ['−1 and 2 marks', `${pasted('board', 'count-live', 'next-by-marks')}\nconst stepInPlace = nextByMarks;`],
  ['two bits', `${pasted('board', 'count-live', 'next-by-bits')}\nconst stepInPlace = nextByBits;`],
  ['counting', `${pasted('move-zeroes-by-counting')}\nconst moveZeroes = moveZeroesByCounting;`],
  ['pointers', `${pasted('move-zeroes-by-pointers')}\nconst moveZeroes = moveZeroesByPointers;`],
  [
    'a list of neighbours and a function that calls itself, both made for each cell',
    stepBy('let last', ...TWO_BITS).replace(
      'const count',
      'const near = [], add = (n) => n && add(near.push({ x, y, near }) % 8); add(1); last = near;\nconst count',
    ),
  ],
  [
    'two spare rows',
    stepBy('let y0, above, here', '(r < y0 ? above : r === y0 ? here : board[r])[c]').replace(
      'const count',
      'if (x === 0) [y0, above, here] = [y, here, board[y].slice()];\nconst count',
    ),
  ],
  [
    'a new row in place of each old one',
    stepBy(
      '',
      TWO_BITS[0],
      TWO_BITS[1],
      'for (const y in board) { const row = []; for (const v of board[y]) row.push(v >> 1); board[y] = row; }',
    ),
  ],
  [
    'lists of its row and column numbers',
    stepBy('const lists = [rows, rows, cols].map((n) => Array.from({ length: n }, (_, at) => at))', ...TWO_BITS),
  ],
  [
    'letters for marks',
    stepBy(
      '',
      '+[1, "stays"].includes(board[r][c])',
      'if (cell) board[y][x] = board[y][x] ? "stays" : "born"',
      'for (const row of board) row.forEach((v, x) => (row[x] = +(typeof v === "string")))',
    ),
  ],
  [
    'a large table that it only reads',
    `const TABLE = Array.from({ length: 5000 }, (_, v) => ({ keeps: [v !== 100], name: 'v' + v }));
    ${zeroes('let k = 0; for (const v of a) { const o = { v }; o.o = o; if (TABLE[v + 100]?.keeps[0] ?? 1) a[k++] = v; } a.fill(0, k);')}`,
  ],
  [
    'a large array of which it uses a little',
    `const LAST = Array(1e5).fill(0); ${zeroes(`${PACK} a.forEach((v, i) => (LAST[i % 100] = v)); a.fill(LAST[100], k);`)}`,
  ],
  [
    'a table that fills as it is used',
    `const NOTES = new Map();
    ${stepBy('', TWO_BITS[0], `${TWO_BITS[1]}; const key = [-1, 0, 1].map((dy) => [-1, 0, 1].map((dx) => old(y + dy, x + dx))).join(); if (!NOTES.has(key)) NOTES.set(key, cell); board[y][x] |= NOTES.get(key) << 1`, TWO_BITS[2])}`,
  ],
  ['a sort', zeroes('a.sort((x, y) => (x === 0) - (y === 0));')],
  ['a loop over its keys', zeroes('let k = 0; for (const i in a) if (a[i]) a[k++] = a[i]; a.fill(0, k);')],
  ['cutting the end off', zeroes(`${PACK} a.length = k; while (a.length < n) a.push(0);`)],
  ['splicing zeros in', zeroes(`${PACK} a.splice(k, n - k, ...Array(n - k).fill(0));`)],
  ['growing and then cutting', zeroes(`${PACK} for (let i = k; i < n; i++) a.push(0); a.splice(k, n - k);`)],
  ['a splice and a sort', merge('live.splice(m, born.length, ...born); live.sort((x, y) => x - y);')],
  [
    'popping the births',
    merge(
      'for (let i = m - 1, k = live.length; born.length; ) live[--k] = live[i] > born.at(-1) ? live[i--] : born.pop();',
    ),
  ],
])('code with %s is in place', async (_, code) => {
  expect((await markOf(code)).feedback).toBe('Correct.');
});

const WRITE_BACK = 'for (let i = 0; i < a.length; i++) a[i] = kept[i] ?? 0;';
test.each([
  ['slice', stepBy('const copy = board.map((row) => row.slice())', 'copy[r][c]')],
  [
    'spread, which it also prints',
    stepBy('const copy = board.map((row) => [...row]); console.log(copy)', 'copy[r][c]'),
  ],
  ['Array.from', stepBy('const copy = Array.from(board, (row) => Array.from(row))', 'copy[r][c]')],
  ['JSON', stepBy('const copy = JSON.parse(JSON.stringify(board))', 'copy[r][c]')],
  [
    'structuredClone, into an undeclared variable',
    `${stepBy('copy = structuredClone(board)', 'copy[r][c]')}\nstepInPlace([[1]]);`,
  ],
  ['typed rows', stepBy('const copy = board.map((row) => Uint8Array.from(row))', 'copy[r][c]')],
  [
    'a typed array',
    stepBy(
      'const copy = new Uint8Array(rows * cols); board.forEach((row, r) => copy.set(row, r * cols))',
      'copy[r * cols + c]',
    ),
  ],
  ['a string', stepBy('const copy = board.map((row) => row.join("")).join("")', '+copy[r * cols + c]')],
  [
    'a list of changes',
    stepBy(
      'const flips = []',
      'board[r][c]',
      'if (cell !== old(y, x)) flips.push(y * cols + x)',
      'for (const at of flips) board[Math.floor(at / cols)][at % cols] ^= 1',
    ),
  ],
  [
    'keeping its old rows',
    stepBy('const copy = [...board]; copy.forEach((row, r) => (board[r] = [...row]))', 'copy[r][c]'),
  ],
  [
    'building the next board',
    stepBy('const next = board.map(() => [])', 'board[r][c]', 'next[y].push(cell)', 'board.splice(0, rows, ...next)'),
  ],
  [
    'bytes that the top level made',
    `const copy = new Uint8Array(1e6); ${stepBy('board.forEach((row, r) => copy.set(row, r * cols))', 'copy[r * cols + c]')}`,
  ],
  [
    'objects that the top level made, and that it wipes afterwards',
    `const BOXES = Array.from({ length: 11000 }, () => ({ v: 0 }));
    ${zeroes('let k = 0; for (const v of a) if (v) BOXES[k++].v = v; a.forEach((_, i) => { a[i] = BOXES[i].v; BOXES[i].v = 0; });')}`,
  ],
  ['filter', zeroes(`const kept = a.filter(Boolean); ${WRITE_BACK}`)],
  ['push', zeroes(`const kept = []; for (const v of a) if (v) kept.push(v); ${WRITE_BACK}`)],
  ['filters in one line', zeroes('a.splice(0, a.length, ...a.filter(Boolean), ...a.filter((v) => !v));')],
  ['a print that makes it', zeroes(`let kept; console.log((kept = a.filter(Boolean))); ${WRITE_BACK}`)],
  ['a sorted copy', merge('Object.assign(live, [...live.slice(0, m), ...born].sort((x, y) => x - y));')],
  [
    'its first half',
    merge(
      'const old = [...live]; old.length = m; for (let i = 0, j = 0; i + j < live.length; ) live[i + j] = old[i] < (born[j] ?? Infinity) ? old[i++] : born[j++];',
    ),
  ],
])('code that copies by %s is told so, and earns half', async (_, code) => {
  const result = await markOf(code);
  expect([result.credit, missed(result)]).toEqual([0.5, [expect.stringContaining('it makes no copy')]]);
});

test('code that returns a new board is told to change the argument', async () => {
  const result = await markOf(next.solution.code.replace('nextBoard', 'stepInPlace'));
  expect(result.credit).toBe(0);
  expect(result.feedback).toContain('It returns a new value, and leaves the argument as it was.');
});

test('code that shirks the large input is found out', async () => {
  const result = await mark(inPlace, { code: stepBy('if (rows * cols > 5000) return', ...TWO_BITS) });
  expect(result.feedback).toContain('Its result there is wrong.');
});

test('code that should return a new board may not change the old one', async () => {
  const code = `${stepBy('', ...TWO_BITS)}\nconst nextBoard = (board) => (stepInPlace(board), board);`;
  expect(missed(await mark(next, { code }))).toEqual(['it leaves its arguments as they were']);
});

const NOTING = (note) => `let k = 0; for (const v of a) { if (v) a[k++] = v; ${note}; } a.fill(0, k);`;
test.each([
  ['text in a field', `class S { text = ''; moveZeroes(a) { ${NOTING('this.text += v')} console.log(this.text); } }`],
  [
    'lines in a logger',
    `const logger = { lines: [], add(v) { this.lines.push(v); }, flush() { console.log(this.lines); } };
    ${zeroes(`${NOTING('logger.add(v)')} logger.flush();`)}`,
  ],
  ['lines under two names', zeroes(`const all = [], out = all; ${NOTING('out.push(v)')} console.log(all);`)],
  [
    'rows that a loop adds to',
    zeroes(`const rows = a.map((v) => [v]); for (const row of rows) row.push('|'); console.log(rows); ${NOTING('')}`),
  ],
  ['rows made as needed', zeroes(`const rows = []; ${NOTING('(rows[k] ??= [])[0] = v')} console.table(rows);`)],
  [
    'a label for a helper that returns its value',
    `const tap = (label, value) => { console.log(label); return value; };
    ${zeroes('let k = 0; for (const v of a) if (tap(a.join(), v)) a[k++] = v; a.fill(0, k);')}`,
  ],
  [
    'the array beside an assignment',
    zeroes('let k = 0; for (const v of a) if (v) console.log((a[k++] = v) + " in " + a.join()); a.fill(0, k);'),
  ],
  ['what a map gives', merge('console.log(born.map((v, i) => (live[m + i] = v))); live.sort((x, y) => x - y);')],
])('code that prints %s is in place', async (_, code) => {
  expect((await markOf(code)).feedback).toBe('Correct.');
});

test('a map that serves as a loop is no copy', async () => {
  const code = zeroes('let k = 0; a.map((v) => { if (v) a[k++] = v; }); a.fill(0, k);');
  expect((await markOf(code)).feedback).toBe('Correct.');
});

test.each([
  ['a field', 'this.kept = a.filter(Boolean); console.log(this.kept); const { kept } = this;'],
  ['an alias', 'const kept = [], out = kept; for (const v of a) if (v) out.push(v); console.log(out);'],
])('a printed copy in %s is still a copy', async (_, copying) => {
  expect((await markOf(`class S { moveZeroes(a) { ${copying} ${WRITE_BACK} } }`)).credit).toBe(0.5);
});

test.each([
  ['delete', 'let k = 0; a.forEach((v, i) => { delete a[i]; if (v) a[k++] = v; }); a.fill(0, k);'],
  ['writing past the end', `${PACK} a.length = k; for (let i = n - 1; i >= k; i--) a[i] = 0;`],
])('right code that leaves gaps by %s needs review', async (_, body) => {
  const { status, feedback } = await markOf(zeroes(body));
  expect([status, feedback]).toEqual(['needs-review', expect.stringContaining('leaves gaps in an array')]);
});

test('code that cannot be parted from its printing is not blamed for the memory', async () => {
  const body = `const seen = []; ${NOTING('seen.push(v)')} console.log(seen);`;
  const code = `const table = []; function start() { table.push(1); moveZeroes([0]); }
    ${zeroes(`if (!table[0]) return; ${body}`)} start();`;
  const { status, feedback } = await markOf(code);
  expect([status, feedback]).toEqual(['needs-review', expect.stringContaining('could not be left out')]);
});
