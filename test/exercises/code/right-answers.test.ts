// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are students' code
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { mark } from '../marking.ts';
import { stepBy, TWO_BITS, tasks } from './bank.ts';

const passes = async (id, code) => expect((await mark(tasks[id], { code })).feedback).toBe('Correct.');

/** The body of Move Zeroes, with more to do before, in and after its loop. */
const moving = (inside = '', after = '', before = '') =>
  `${before}\nlet k = 0;\nfor (let i = 0; i < a.length; i++) {\n  if (a[i]) a[k++] = a[i];\n  ${inside}\n}\na.fill(0, k);\n${after}`;
const BODY = moving();
const zeroes = (...parts) => `function moveZeroes(a) {${moving(...parts)}\n}\n`;

test.each(JSON.parse(readFileSync('test/fixtures/marking-cases/code-answers.json', 'utf8')))(
  '$name earns $expect',
  async ({ exercise, code, expect: earns }) => {
    const { status, credit } = await mark(tasks[exercise], { code });
    expect([status, credit === 1]).toEqual(['marked', earns === 'full']);
  },
);

describe('the function may be written', () => {
  test.each([
    ['as LeetCode starts it', `/**\n * @param {number[]} a\n */\nvar moveZeroes = function(a) {${BODY}};`],
    ['with no keyword', `moveZeroes = (a) => {${BODY}}`],
    ['in strict mode', `'use strict';\n${zeroes()}`],
    [
      'as a method',
      `class Solution { moveZeroes(a) { this.go(a); } go(a) {${BODY}} }\nnew Solution().moveZeroes([0]);`,
    ],
    ['as a static method', `export class Solution { public static moveZeroes(a: number[]): void {${BODY}} }`],
    [
      'as a field',
      `class Solution { k = 0; moveZeroes = (a) => {${BODY.replace('let k = 0;', '').replaceAll(/\bk\b/g, 'this.k')}}; }`,
    ],
    ['on a prototype', `function Solution() {}\nSolution.prototype.moveZeroes = function (a) {${BODY}};`],
    ['in a class, with its counter undeclared', `class Solution { moveZeroes(a) {${BODY.replace('let i', 'i')}} }`],
    ['in an object', `const solution = { moveZeroes(a) {${BODY}} };`],
    ['as an exported constant', `export const moveZeroes = <T extends number>(a: Array<T>): void => {${BODY}};`],
    ['as a default arrow', `export default (a: number[]) => {${BODY}};`],
    ['as a default class', `export default class { moveZeroes(a) {${BODY}} }`],
    ['as a default with another name', `function go(a) {${BODY}}\nexport { go as default };`],
    ['with a list of exports', `${zeroes()}export {\n  moveZeroes,\n};\nexport default moveZeroes;\nexport {};`],
    ['as a renamed export', `const go = (a) => {${BODY}};\nexport { go as moveZeroes };`],
    ['on exports', `exports.moveZeroes = function (a) {${BODY}};\nexports.moveZeroes(null);`],
    ['in module.exports', `module.exports = { moveZeroes(a) {${BODY}} };`],
    ['as module.exports', `module.exports = (a) => {${BODY}};`],
    ['as TypeScript’s export =', `${zeroes()}export = moveZeroes;`],
    ['on globalThis', `globalThis.moveZeroes = (a) => {${BODY}};`],
    ['inside a function that runs at once', `const moveZeroes = (() => { return function (a) {${BODY}}; })();`],
    [
      'with types, an interface and enums',
      `export interface Pen { at: number }\nexport type Row = number[];\nexport enum Cell { Dead }\nconst enum Step { One = 1 }
      class Pointer implements Pen { constructor(public at: number) {} }
      export function moveZeroes(a: Row): void {
        const pen = new Pointer(0) satisfies Pen;
        for (const v of a as readonly number[]) if (v !== Cell.Dead) { a[pen.at] = v!; pen.at += Step.One; }
        a.fill(0, pen.at);
      }`,
    ],
    [
      'with helpers that the top level sets up',
      `Array.prototype.swap = function (i, j) { [this[i], this[j]] = [this[j], this[i]]; };
      const keeps = new Map(), empty = [];
      let ready;
      function fill(list) { list.push(0); }
      (function () { ready = true; })();
      fill(empty);
      for (const v of [false, true]) keeps.set(v, v);
      const moveZeroes = (a) => { let k = 0; a.forEach((v, i) => ready && keeps.get(v !== empty[0]) && a.swap(k++, i)); };`,
    ],
  ])('%s', (_, code) => passes('move-zeroes', code));
});

describe('printing costs nothing', () => {
  const methods = Object.keys(console).filter(
    (name) => /^[a-z]/.test(name) && name !== 'createTask' && name !== 'context',
  );
  test.each([
    ['every console method, in the loop', zeroes(methods.map((name) => `console.${name}(a);`).join(' '))],
    ['the whole array as text, in the loop', zeroes('console.log(`${i}: ${a}`, JSON.stringify(a), a.join(), [...a]);')],
    ['a loop that prints, in the loop', zeroes('for (const v of a) process.stdout.write(v + " ");')],
    ['text that builds up', zeroes('text += `step ${i}: ${a.join()}\\n`;', 'console.log(text);', 'let text = "";')],
    ['a list of steps', zeroes('steps.push({ i, now: a.slice() });', 'console.table(steps);', 'const steps = [];')],
    [
      'a copy to compare with',
      zeroes('', 'console.log(old, "→", a);', 'const n = a.length, old = structuredClone(a);'),
    ],
    ['a check of its own', zeroes('', 'console.assert(old.length === a.length);', 'const old = [...a];')],
    ['a method that is passed on', zeroes('a.forEach(console.log);')],
    ['a list that reduce builds', zeroes('', 'console.log(a.reduce((all, v) => (all.push(v), all), []));')],
    [
      'a list that a helper adds to',
      `const note = (notes, a) => { notes.push(a.join()); };\n${zeroes('note(notes, a);', 'console.log(notes);', 'const notes = [];')}`,
    ],
    [
      'text that is added to inside an expression',
      'function moveZeroes(a) { let k = 0, s = ""; a.forEach((v) => (v ? ((a[k++] = v), (s += v + " ")) : (s += "_ "))); a.fill(0, k); console.log(s); }',
    ],
    ['a sorted copy', zeroes('if (i) console.log([...a].sort((x, y) => x - y));')],
    ['an alias', `const { log } = console, say = console.log.bind(console);\n${zeroes('log(a.join()); say(`${a}`);')}`],
    [
      'a helper',
      `const DEBUG = true;\nlet calls = 0;
      function dump(label, a) { if (!DEBUG) return; let s = ''; for (const v of a) s += v; console.log(++calls, label, s); }
      ${zeroes('DEBUG && dump(`step ${a}`, a);')}`,
    ],
    [
      'a helper that returns the text',
      `const render = (a) => { const parts = []; a.forEach((v) => parts.push(v)); return parts.join(); };
      ${zeroes('const text = render(a); console.log(text);')}`,
    ],
    [
      'a method',
      `class Solution { print(a) { console.log(a.join()); } moveZeroes(a) {${moving('this.print(a.slice());')}} }`,
    ],
    ['a trace that the top level prints', `const trace = [];\n${zeroes('trace.push(String(a));')}console.log(trace);`],
    [
      'timing',
      zeroes('', 'console.log(Date.now() - t, performance.now(), process.hrtime());', 'const t = Date.now();'),
    ],
    ['a print that throws', zeroes('console.log(a[i + 1].toFixed());')],
    ['a print that does the work', zeroes().replace('a[k++] = a[i]', 'console.log((a[k++] = a[i]), a.join())')],
    ['a print that is returned', zeroes('', 'return console.log(JSON.stringify(a));')],
  ])('%s', (_, code) => passes('move-zeroes', code));

  test('nor does drawing the board at every cell, with a grid of counts', () =>
    passes(
      'next-board-in-place',
      stepBy(
        'const counts = board.map((row) => row.map(() => 0))',
        TWO_BITS[0],
        `${TWO_BITS[1]}; counts[y][x] = count; board.forEach((row) => console.log(row.map((v) => (v ? '#' : '.')).join('')))`,
        `${TWO_BITS[2]}; console.table(counts)`,
      ),
    ));

  test('but what a print changes still counts', async () => {
    for (const print of [
      'console.log(a.reverse());',
      'const flip = (b) => b.reverse(); console.log(flip([]), flip(a));',
    ])
      expect((await mark(tasks['move-zeroes'], { code: zeroes('', print) })).credit).toBe(0);
  });

  test('and what was left out by mistake is put back', async () => {
    const code = `const box = {};\nReflect.set(box, 'zero', 0);\n${zeroes().replace('a.fill(0', 'a.fill(box.zero')}`;
    await passes('move-zeroes', code);
  });
});

describe('a trial at the top level costs nothing', () => {
  test.each([
    ['a large one', 'const big = Array.from({ length: 3e6 }, (_, i) => i % 3);\nmoveZeroes(big);\nconsole.log(big);'],
    ['one that throws', 'moveZeroes(null);'],
    [
      'one that fails',
      'const t = [0, 1];\nmoveZeroes(t);\nif (t[0] !== 0) throw new Error("no");\nconsole.assert(false);',
    ],
    ['one that never ends', 'while (true) moveZeroes([0, 1]);'],
    ['one that uses all the memory', 'const all = [];\nfor (;;) all.push(new Array(1e6).fill(0));'],
    ['one in a function', 'function main() { const a = [0]; moveZeroes(a); a.x.y; }\nmain();'],
    [
      'one that needs Node',
      'const assert = require("assert");\nif (require.main === module) assert.ok(moveZeroes([]));',
    ],
    ['one that imports', 'import { deepEqual } from "node:assert";\ndeepEqual(moveZeroes([0]), undefined);'],
    ['one for a test runner', 'describe("it", () => { it("moves", () => expect(moveZeroes([1])).toBe(1)); });'],
    ['one that waits', 'setTimeout(() => moveZeroes([0]), 10);\nawait new Promise(() => {});'],
  ])('%s', (_, trial) => passes('move-zeroes', zeroes() + trial));

  test('even before the function, or sharing its variables', () =>
    passes(
      'move-zeroes',
      `let k;\nfor (i = 0; i < 9; i++) moveZeroes([0, 1]);
      const moveZeroes = (a) => { for (i = k = 0; i < a.length; i++) if (a[i]) a[k++] = a[i]; a.fill(0, k); };
      for (i = 0; ; i++) console.assert(check(i));`,
    ));
});

const NEAR = 'const DIRS = [[-1,-1],[-1,0],[-1,1],[0,-1],[0,1],[1,-1],[1,0],[1,1]];';
const COUNT = `${NEAR}
  function count(board, i, j) {
    const m = board.length, n = board[0].length;
    return DIRS.filter(([a, b]) => i + a >= 0 && i + a < m && j + b >= 0 && j + b < n && board[i + a][j + b] % 2).length;
  }`;

test.each([
  ['count-neighbours', `${COUNT}\nvar countNeighbours = count;`],
  [
    'next-board',
    `${COUNT}\nvar nextBoard = function (board) {
      const next = JSON.parse(JSON.stringify(board));
      for (i in board) for (j in board[0]) next[i][j] = Number([3, 3 - board[i][j]].includes(count(board, +i, +j)));
      return next;
    };`,
  ],
  [
    'next-board-in-place',
    `${COUNT}\nvar stepInPlace = function (board) {
      board.forEach((row, i) => row.forEach((v, j) => { const n = count(board, i, j); if (n === 3 || (v && n === 2)) row[j] += 2; }));
      board.forEach((row) => row.forEach((v, j) => row.splice(j, 1, v >> 1)));
      return board;
    };`,
  ],
  [
    'next-board',
    `const nextBoard = (board) => {
      const live = board.flatMap((row, y) => row.flatMap((v, x) => (v ? [[x, y]] : [])));
      const near = (x, y) => live.filter(([a, b]) => Math.abs(a - x) < 2 && Math.abs(b - y) < 2).length;
      return board.map((row, y) => row.map((v, x) => +(near(x, y) === 3 || near(x, y) - v === 3)));
    };`,
  ],
  [
    'torus-step',
    `${NEAR}\nconst nextOnTorus = (board) => {
      const m = board.length, n = board[0].length, next = Array.from(board, () => new Uint8Array(n));
      board.forEach((row, i) => row.forEach((v, j) => {
        const live = DIRS.reduce((sum, [a, b]) => sum + board.at((i + a) % m).at((j + b) % n), 0);
        next[i][j] = live === 3 || (live === 2 && v);
      }));
      return next;
    };`,
  ],
  [
    'board-to-set',
    'function liveCells(b) { const s = new Set(); for (x = 0; x < b[0].length; x++) for (y in b) b[y][x] && s.add([x, y].join()); return s; }',
  ],
  [
    'sparse-step',
    `${NEAR}\nconst around = (key) => { const [x, y] = JSON.parse('[' + key + ']'); return DIRS.map(([a, b]) => x + a + ',' + (y + b)); };
    const sparseStep = (live) => new Set([...live].flatMap(around).filter((key) => {
      const n = around(key).filter((other) => live.has(other)).length;
      return n === 3 || (n === 2 && live.has(key));
    }));`,
  ],
  [
    'rle-reader',
    `const readRle = (rle) => new Set(rle.split('!')[0].replace(/\\s/g, '').replace(/(\\d+)(.)/g, (_, n, c) => c.repeat(n))
      .split('$').flatMap((row, y) => [...row].flatMap((c, x) => (c === 'o' ? x + ',' + y : []))));`,
  ],
  [
    'rle-reader',
    `function readRle(rle) {
      const live = new Set(), rows = [[]];
      let digits = '';
      for (const c of rle.slice(0, rle.indexOf('!'))) {
        if (/\\d/.test(c)) digits += c;
        else if (/\\S/.test(c)) { for (let n = parseInt(digits) || 1; n > 0; n--) c === '$' ? rows.push([]) : rows.at(-1).push(c); digits = ''; }
      }
      rows.forEach((row, y) => row.forEach((c, x) => c === 'o' && live.add(x + ',' + y)));
      return live;
    }`,
  ],
  [
    'table-entry',
    `const TABLE: number[] = [];
    for (let s = 0; s < 512; s++) { const n = [...(s & ~16).toString(2)].filter(Number).length; TABLE[s] = +(n === 3 || (n === 2 && (s & 16) > 0)); }
    export default (square: number) => TABLE[square];`,
  ],
  [
    'bit-sliced-step',
    `const add = (a, b, c = 0) => [a ^ b ^ c, (a & b) | (c & (a ^ b))];
    const nextRows = (rows) => rows.map((row, y) => {
      const [[a, b], [c, d]] = [rows[y - 1] || 0, rows[y + 1] || 0].map((w) => add(w << 1, w, w >>> 1));
      const [e, f] = add(row << 1, row >>> 1), [ones, carry] = add(a, c, e), [g, h] = add(b, d, f), [twos, i] = add(g, carry);
      console.log(row.toString(2).padStart(30, '0').split('').map((bit) => (bit === '1' ? '#' : '.')).join(''));
      return twos & ~h & ~i & (ones | row) & 0x3fffffff;
    });`,
  ],
  [
    'merge-the-newborn',
    `var mergeInto = function (live, born) {
      let j = born.length - 1, k = live.length - 1, i = k - born.length;
      do { live[k--] = j < 0 || live[i] > born[j] ? live[i--] : born[j--]; } while (k >= 0);
    };`,
  ],
])('%s is passed by an answer in another style', passes);

test('a print that uses up a match of a regular expression still does so', async () => {
  const code = `function readRle(rle) {
    const [live, runs, text] = [new Set(), /(\\d*)([bo$])/g, rle.replace(/\\s/g, '').split('!')[0]];
    PRINT
    for (let x = 0, y = 0, run; (run = runs.exec(text)); )
      for (let left = run[1] || 1; left > 0; left--) {
        if (run[2] === 'o') live.add(x + ',' + y);
        [x, y] = run[2] === '$' ? [0, y + 1] : [x + 1, y];
      }
    return live;
  }`;
  await passes('rle-reader', code.replace('PRINT', 'console.log(text);'));
  expect(
    (await mark(tasks['rle-reader'], { code: code.replace('PRINT', 'console.log(runs.exec(text));') })).credit,
  ).toBe(0);
});
