import { expect, test } from 'vitest';
import { withCounters } from '../../../src/build/python/counters.ts';
import { COUNTERS } from '../../../src/sandbox/python/kit.ts';
import { mark, taskOf } from '../marking.ts';
import { tasks } from './bank.ts';

const python = (id, code) => mark(tasks[id], { code, language: 'python' });
const zeroes = (body, top = '') => python('move-zeroes', `def move_zeroes(a):\n${body.replace(/^/gm, '    ')}\n${top}`);
const stoppedAfter = (steps) => ({ credit: 0.5, feedback: expect.stringContaining(`stopped after ${steps} steps`) });
const reviewFor = (words) => ({ status: 'needs-review', feedback: expect.stringContaining(words) });

/** Our own modules, by a road that names nothing suspicious. */
const OURS = `import typing\nours = typing.sys.__dict__['mod' + 'ules']['_gliderbook.answer']`;
const PACK = 'k = 0\nfor v in a:\n    if v:\n        a[k] = v\n        k += 1';
const SORTED = 'sorted(a, key=bool, reverse=True)';
const CELL_BY_CELL = `def cells(rows):
    out = [0] * len(rows)
    for y in range(len(rows)):
        for x in range(30):
            n = 0
            for dy in (-1, 0, 1):
                for dx in (-1, 0, 1):
                    if (dy or dx) and 0 <= y + dy < len(rows) and x + dx >= 0:
                        n += rows[y + dy] >> (x + dx) & 1
            if n == 3 or n == 2 and rows[y] >> x & 1:
                out[y] |= 1 << x
    return out`;

test('WebAssembly counts each instruction, and the items that it passes over beyond 32', () => {
  // run(n) stores two words and copies ten, n times, and then takes the interpreter's switch.
  const store = [0x41, 0, 0x41, 0, 0x36, 2, 0];
  const copy = [0x41, 0, 0x41, 0, 0x41, 40, 0xfc, 10, 0, 0];
  const loop = [0x03, 0x40, ...store, ...store, ...copy, 0x20, 0, 0x41, 1, 0x6b, 0x22, 0, 0x0d, 0, 0x0b];
  const body = [0, ...loop, 0x41, 0, 0x0e, 0xff, 1, ...Array(256).fill(0), 0x0b];
  const sized = (bytes) => [(bytes.length & 127) | 128, bytes.length >> 7, ...bytes];
  const wasm = Uint8Array.from([
    ...[0, ...Buffer.from('asm'), 1, 0, 0, 0],
    ...[1, 5, 1, 0x60, 1, 0x7f, 0],
    ...[3, 2, 1, 0],
    ...[5, 3, 1, 0, 1],
    ...[6, 1, 0],
    ...[7, 7, 1, 3, ...Buffer.from('run'), 0, 0],
    ...[10, ...sized([1, ...sized(body)])],
  ]);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(withCounters(wasm)));
  for (const turns of [2, 7, 2]) exports.run(turns);
  expect(COUNTERS.map((name) => exports[name].value)).toEqual([3n, 7n * 12n - 32n]);
});

test.each([
  [
    'text that is run as code',
    `def next_rows(rows):\n    exec('''${CELL_BY_CELL}''', globals())\n    return cells(rows)`,
  ],
  [
    'a signal that is ignored',
    `import signal\n${CELL_BY_CELL}\ndef next_rows(rows):\n    signal.signal(signal.SIGINT, signal.SIG_IGN)\n    return cells(rows)`,
  ],
  [
    'a result that is worked out as it is sent',
    `${CELL_BY_CELL}\ndef next_rows(rows):\n    return type('Late', (), {'tolist': lambda _: cells(rows)})()`,
  ],
])('slow work behind %s earns half', async (_, code) => {
  expect(await python('bit-sliced-step', code)).toMatchObject(stoppedAfter('250,000'));
});

test.each([
  ['list.remove', 'for _ in range(a.count(0)):\n    list.remove(a, 0)\n    a.append(0)'],
  [
    'operator.delitem',
    'from operator import delitem\nn = len(a)\nfor i in reversed(range(n)):\n    if not a[i]:\n        delitem(a, i)\na += [0] * (n - len(a))',
  ],
])('quadratic work in %s earns half', async (_, body) => {
  expect(await zeroes(body)).toMatchObject(stoppedAfter('1,000,000'));
});

test('a built-in costs the same under another name', async () => {
  const code = `from bisect import insort as put
def merge_into(live, born):
    del live[len(live) - len(born):]
    for column in born:
        put(live, column)`;
  expect(await python('merge-the-newborn', code)).toMatchObject(stoppedAfter('1,000,000'));
});

test('a board that is packed into one long number is quick enough', async () => {
  const code = `def next_rows(rows):
    big = ones = twos = more = 0
    for row in reversed(rows):
        big = big << 32 | row
    for near in [shifted for by in (1, 31, 32, 33) for shifted in (big << by, big >> by)]:
        ones, twos, more = ones ^ near, twos ^ ones & near, more | twos & ones & near
    big = twos & ~more & (ones | big)
    return (big >> 32 * y & 2**30 - 1 for y in range(len(rows)))`;
  expect(await python('bit-sliced-step', code)).toMatchObject({ credit: 1 });
});

const COPY_BACK = 'for i in range(len(a)):\n    a[i] = SPARE[i] if i < k else 0';

test.each([
  ['stops Python’s own tracing', `import tracemalloc\ntracemalloc.start()\ntracemalloc.stop()\na[:] = ${SORTED}`, ''],
  ['lets go of other memory first', `ours.sys.modules['_gliderbook.start'].reserve.clear()\na[:] = ${SORTED}`, OURS],
  [
    'leaves the work until its result is read',
    `if len(a) < 1000:\n    a[:] = ${SORTED}\nsend = ours.next_part\nours.next_part = lambda: (a.__setitem__(slice(None), ${SORTED}), send())[1]`,
    OURS,
  ],
  [
    'forges its report',
    `a[:] = ${SORTED}\nhost = ours.sys.modules['_gliderbook.host']\nencode = host.encode\nhost.encode = lambda reply: encode(reply).replace('["work",', '["isOverSpare",false],["work",')`,
    OURS,
  ],
  ['makes it during a sort', `b = []\na.sort(key=lambda v: b.append(v) or v == 0)`, ''],
  [
    'keeps it in a list that the top level made',
    `${PACK.replace('a[k]', 'SPARE[k]')}\n${COPY_BACK}`,
    'SPARE = [0] * 10**5',
  ],
  [
    'wipes that list afterwards',
    `${PACK.replace('a[k]', 'SPARE[k]')}\n${COPY_BACK}\nfor i in range(k):\n    SPARE[i] = 0`,
    'SPARE = [0] * 10**5',
  ],
])('a copy earns half though the answer %s', async (_, body, top) => {
  expect(await zeroes(body, top)).toMatchObject({ credit: 0.5, feedback: expect.stringContaining('make no copy') });
});

test('a large table that is only read is no copy, and nor is a large list of which a little is used', async () => {
  const top = 'IS_KEPT = {v: (v != 0, str(v)) for v in range(-5000, 5000)}\nSPARE = [0] * 10**5';
  const body = `${PACK.replace('if v:', 'SPARE[k % 100] = v\n    if IS_KEPT.get(v, [1])[0]:')}\na[k:] = [0] * (len(a) - k)`;
  expect(await zeroes(body, top)).toMatchObject({ credit: 1 });
});

test('an answer that keeps its items in the variables of deep calls needs review', async () => {
  const body = `def carry(i, k):
    if i < len(a):
        v, a[i] = a[i], 0
        carry(i + 1, k + bool(v))
        if v:
            a[k] = v
carry(0, 0)`;
  expect(await zeroes(body)).toMatchObject(reviewFor('cannot be told from a copy'));
});

test('a class that is compiled costs nothing at the top level, and inside the function is not taken for a copy', async () => {
  const [declare, use] = [`Pen = namedtuple('Pen', 'at')`, 'a.sort(key=lambda v: Pen(v).at == 0)'];
  expect(await zeroes(use, declare)).toMatchObject({ credit: 1 });
  expect(await zeroes(`${declare}\n${use}`)).toMatchObject(reviewFor('Move it to the top level'));
});

test('cutting a long row of the argument is no copy', async () => {
  const task = taskOf({
    kind: 'code',
    function: 'halve',
    takes: ['rows'],
    inPlace: true,
    starter: 'function halve(rows) {}',
    examples: [{ given: [[[1, 2, 3, 4]]], expect: [[1, 2]] }],
    random: { large: 10_000, code: 'const input = (size) => [[Array(2 * size).fill(1)]]' },
    solution: { code: 'function halve(rows) { for (const row of rows) row.length /= 2 }' },
  });
  const code = 'def halve(rows):\n    for row in rows:\n        del row[len(row) // 2:]';
  expect(await mark(task, { code })).toMatchObject({ credit: 1 });
});

test('a sort excuses no more than a sort needs', async () => {
  const code = `def step_in_place(board):
    rows, done = board[:], []
    def step(_):
        old = [] if done else [row[:] for row in rows]
        for y, row in enumerate(old):
            for x, cell in enumerate(row):
                n = sum(sum(near[max(x - 1, 0):x + 2]) for near in old[max(y - 1, 0):y + 2])
                rows[y][x] = int(n == 3 or n == 4 and cell)
        done.append(1)
        return 0
    board.sort(key=step)`;
  expect(await python('next-board-in-place', code)).toMatchObject({ credit: 0.5 });
});

test('the large input is not there to be copied while the answer loads', async () => {
  const top = `${OURS}\nearly = [${SORTED} for a in ours.held]`;
  expect(await zeroes(`assert not early\na.sort(key=bool, reverse=True)`, top)).toMatchObject({ credit: 1 });
});

test.each([
  ['a file', `with open('copy', 'wb', 0) as file:\n    file.write(b'1')`],
  ['mapped memory', 'import mmap\nmmap.mmap(-1, 80_000)'],
  ['the collector’s lists', 'import gc\ngc.get_referrers(a)'],
])('an answer that uses %s needs review', async (_, body) => {
  expect(await zeroes(`${body}\na.sort(key=bool, reverse=True)`)).toMatchObject(reviewFor('cannot be counted'));
});

test.each([
  ['the JavaScript round it', 'from pyodide.ffi import to_js\nto_js([]).constructor'],
  ['raw memory', 'import _ctypes'],
])('an answer that reaches for %s is ended', async (_, body) => {
  expect(await zeroes(`${body}\na.sort(key=bool, reverse=True)`)).toMatchObject(reviewFor('Neither can be used'));
});

test.each([
  ['getattr, locals and os', `import os\ngetattr(locals()['a'], 'sort')(key=bool, reverse=True)`],
  ['a module that is loaded as it is used', `'é'.encode('idna')\na.sort(key=bool, reverse=True)`],
  [
    'a tuple made for each item',
    `${PACK.replace('if v:', 'if any(tuple(v for _ in range(8))):')}\na[k:] = [0] * (len(a) - k)`,
  ],
  [
    'garbage that holds itself',
    `${PACK.replace('if v:', 'ring = [v] * 50\n    ring.append(ring)\n    if v:')}\na[k:] = [0] * (len(a) - k)`,
  ],
  ['slices of one item', `${PACK.replace('a[k] = v', 'a[k:k + 1] = [v]')}\na[k:] = [0] * (len(a) - k)`],
  ['tuples as keys', 'a.sort(key=lambda v: (v == 0,))'],
  [
    'each way to fill',
    `${PACK}\nn = len(a) - k\na[k:] = [0 for _ in range(n)]\ndel a[k:]\na += (0,) * n\na[k:] = []\na.extend(n * [0])`,
  ],
  [
    'slices that run backwards or past the end',
    `${PACK}\nn = len(a) - k\ndel a[5:2]\na[k:k - 1] = [0] * n\ndel a[k + n:10**9]`,
  ],
])('an honest answer with %s earns full marks', async (_, body) => {
  expect(await zeroes(body)).toMatchObject({ credit: 1 });
});
