import { beforeAll, describe, expect, test } from 'vitest';
import { PYTHON_API } from '../../src/sandbox/python/api.ts';
import { runOne, sandbox, textsOf } from './running.ts';

const PYTHON = { language: 'python', carryOn: true };
const run = (codes, options = {}) =>
  sandbox.run(
    codes.map((code, at) => ({ id: `c${at}`, code })),
    { ...PYTHON, ...options },
  );

/** Each pair is to show the same. Between them they use the whole of the API. */
const PAIRS = [
  ["g = Life.pattern('glider'); g", "const g = Life.pattern('glider'); g"],
  [
    'show(g.step(generations=4).move(1, 2).turn().flip("y"), "Moved")',
    'show(g.step(4).move(1, 2).turn().flip("y"), "Moved")',
  ],
  [
    'Life.soup(3, width=8, density=0.3).with_rule("B36/S23").with_edges("wrap")',
    'Life.soup(3, { width: 8, density: 0.3 }).withRule("B36/S23").withEdges("wrap")',
  ],
  [
    'Life.combine(g, Life.from_cells({(9, 9)})).without(Life.draw(".O"))',
    'Life.combine(g, Life.fromCells([[9, 9]])).without(Life.draw(".O"))',
  ],
  [
    'Life.from_rle(Life.from_matrix([[1, 1, 0]]).to_rle()).to_text()',
    'Life.fromRle(Life.fromMatrix([[1, 1, 0]]).toRle()).toText()',
  ],
  ['g.to_matrix(**g.bounds)', 'g.toMatrix(g.bounds)'],
  ['str(g.to_cells()[0][0])', 'String(g.toCells()[0][0])'],
  ['g.populations(5)', 'g.populations(5)'],
  ['g, g.step()', '[g, g.step()]'],
  [
    'plot({"a": zip(*zip(*g))}, x_label="x", style="points")',
    'plot({ a: g.toCells() }, { xLabel: "x", style: "points" })',
  ],
  ['plot(Life.soup(1).census(), title="Ash")', 'plot(Life.soup(1).census(), { title: "Ash" })'],
  [
    '[{"n": len(Life.library()), "rule": g.rule, "shape": g}]',
    '[{ n: Life.library().length, rule: g.rule, shape: g }]',
  ],
  ['g.identify()', 'g.identify()'],
  [
    'print(g.population, g.step(2).generation, int(g.is_alive(1, 0)), int(g.equals(g)))',
    'console.log(g.population, g.step(2).generation, +g.isAlive(1, 0), +g.equals(g))',
  ],
];

const IDIOMS = [
  ['print(len(g), (1, 0) in g, g.step(4) == g.move(1, 1), len({g, g.turn(4)}))', '5 True True 1'],
  ['x, y, width, height = g.move(2, 3).bounds; print(x, y, width, height)', '2 3 3 3'],
  ['found = g.identify(); print(found.period, found["kind"], found.final_population)', '4 spaceship None'],
  ['print("a", end=""); print("b")', 'ab'],
  ['{1, 2}', '{1, 2}'],
  ['import sys; print("oh", file=sys.stderr)', 'oh'],
  ['try: Life.pattern("nothing")\nexcept ValueError: print("caught")', 'caught'],
  ['print(n + 1, sketch.population, sketch.to_matrix())', '4 1 [[0, 1]]'],
  ['7;', undefined],
  ['"é" ;  # hushed', undefined],
  ['8  # as in C;', '8'],
  ['_ + 1', '9'],
] as const;

const SLIPS = [
  ['\ng.populaton', 2, 'A pattern has no "populaton". Did you mean "population"?'],
  ['g.toCells()', 1, 'Did you mean "to_cells"?'],
  ['life.pattern("glider")', 1, "Did you mean: 'Life'?"],
  ['Life.patern("glider")', 1, 'Did you mean "pattern"?'],
  ['g.identify().peroid', 1, 'Did you mean "period"?'],
  ['plot([1], xlabel="n")', 1, "Did you mean 'x_label'?"],
  ['plot([1, 2], [3, 4])', 1, 'write plot(zip(xs, ys))'],
  ['Life.pattern("glidr")', 1, 'Did you mean "glider"?'],
  ['g.population()', 1, 'takes no brackets'],
  ['if True:\nprint(1)', 2, 'IndentationError'],
  ['const a = 1', 1, 'looks like JavaScript'],
  ['import numpy', 1, 'There is no module "numpy" here'],
  ['%matplotlib inline', 1, "a command of Jupyter's"],
  ['input()', 1, 'cannot ask for input'],
  ['sohw(g)', 1, 'Did you mean "show"?'],
  ['g.step.population', 1, 'brackets of a call'],
  ['g[0]', 1, 'to_matrix()'],
  ['Life(3, 4)', 1, 'Life.pattern'],
  ['! [ -e words.txt ] || ls', 1, "a command of Jupyter's"],
  ['import threading\nthreading.Thread().start()', 2, 'cannot start a program or a thread'],
  ['import multiprocessing\nmultiprocessing.Pool()', 2, 'cannot start a program or a thread'],
  ['import socket\ntry: socket.socket()\nexcept OSError as cause: raise OSError(cause)', 3, 'no page, window, network'],
  ['from IPython.display import HTML\ndef shows(): pass\nrows, cols = 1, 2\nshow(g, tally=1)', 1, 'use show(…)'],
  ...['HTML', 'shows()', 'cols'].map((code) => [code, 1, 'A cell above would have made it'] as const),
  ['tally', 1, /not defined$/],
] as const;

describe('in one run', () => {
  const codes = [...PAIRS, ...IDIOMS, ...SLIPS].map(([code]) => code);
  let results = [];
  const resultOf = (code) => results.find(({ id }) => id === code);
  beforeAll(async () => {
    const board = { cells: [{ x: 1, y: 0 }], frame: { x: 0, y: 0, width: 2, height: 1 } };
    const inputs = [
      { id: 'slider', name: 'n', value: 3 },
      { id: 'board', name: 'sketch', board },
    ];
    const nested = [
      { id: 'def', code: 'def half(n):\n    return n / 0' },
      { id: 'use', code: '\n\nsum(half(n) for n in [1])' },
    ];
    results = await sandbox.run([...inputs, ...codes.map((code) => ({ id: code, code })), ...nested], {
      ...PYTHON,
      timeLimitMs: 60_000,
    });
  }, 120_000);

  test('every part of the API shows what it shows in JavaScript', async () => {
    const names = Object.values(PYTHON_API).flatMap(Object.keys);
    expect(names.filter((name) => !PAIRS.some(([code]) => code.includes(name)))).toEqual([]);
    const theirs = await sandbox.run(PAIRS.map(([id, code]) => ({ id, code })));
    expect(theirs.map(({ fault }) => fault)).toEqual(PAIRS.map(() => undefined));
    expect(PAIRS.map(([code]) => resultOf(code))).toEqual(theirs);
  });

  test.each(IDIOMS)('%s prints %s', (code, text) => {
    expect([resultOf(code).fault, ...textsOf(resultOf(code))]).toEqual(text ? [undefined, text] : [undefined]);
  });

  test.each(SLIPS)('%s is explained at its line', (code, line, words) => {
    expect(resultOf(code).fault).toMatchObject({ line });
    expect(resultOf(code).fault.message).toMatch(words);
  });

  test('a traceback has the reader’s own lines, across cells', () => {
    expect(resultOf('use').fault).toEqual({
      kind: 'error',
      message: 'ZeroDivisionError: division by zero',
      cellId: 'def',
      line: 2,
      traceback: [
        { cellId: 'use', line: 3 },
        { cellId: 'def', line: 2, name: 'half' },
      ],
    });
  });
});

describe('a limit', { timeout: 120_000 }, () => {
  test.each([
    ['time', 'while True:\n    try:\n        while True: pass\n    except BaseException: pass', 300],
    ['watchdog', 'sum(range(10 ** 12))', 300],
    ['memory', 'kept = []\nwhile True: kept.append(bytes(10 ** 7))', 60_000],
    ['recursion', 'def f(): return f()\nf()', 60_000],
    ['output', 'while True: print("again")', 60_000],
  ])('on %s ends the run', async (kind, code, timeLimitMs) => {
    expect((await run([code, '1'], { timeLimitMs })).map(({ fault }) => fault?.kind)).toEqual([kind]);
  });

  test('or an interpreter’s death leaves the next run whole', async () => {
    expect((await runOne('import os\nos.abort()', PYTHON)).fault.kind).toBe('crash');
    expect(textsOf(await runOne('6 * 7', PYTHON))).toEqual(['42']);
  });
});
