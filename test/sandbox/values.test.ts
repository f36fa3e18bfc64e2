import { expect, test } from 'vitest';
import { axisOf } from '../../components/ui/plot/axis.ts';
import { rowsOf } from '../../components/ui/plot/series.ts';
import { parsePicture } from '../../src/life/formats/picture.ts';
import { runOne, shownBy } from './running.ts';

const textsIn = ({ rows }) => rows.map((row) => row.map(({ text }) => text));

test('a pattern is shown live, at its own place and generation', async () => {
  const [shown] = await shownBy('Life.draw(".O. ..O OOO").step(4)');
  expect(shown).toMatchObject({ kind: 'pattern', generation: 4, cells: parsePicture('....\n..O.\n...O\n.OOO') });
});

test('a pattern too big for the simulator is a picture with its figures', async () => {
  const [shown] = await shownBy('Life.soup(1, { width: 100, density: 1 })');
  expect(shown).toMatchObject({ kind: 'big-pattern', population: 10_000n, bounds: { width: 100n, height: 100n } });
  expect(shown.picture.pixels.filter(Boolean)).toHaveLength(10_000);
});

test('a small pattern that is very far away is still pictured', async () => {
  const [shown] = await shownBy('Life.pattern("glider").step(2n ** 80n)');
  expect(shown.picture.pixels.filter(Boolean)).toHaveLength(5);
});

test('a matrix of 0 and 1 is a board, and any other is text', async () => {
  const frame = { x: 0, y: 0, width: 3, height: 2 };
  expect(await shownBy('[[0, 1, 0], [0, 0, 0]]')).toEqual([{ kind: 'board', cells: [{ x: 1, y: 0 }], frame }]);
  expect(await shownBy('[[0, 2], [-1, 1]]')).toMatchObject([{ kind: 'text', text: '[[0, 2], [-1, 1]]' }]);
});

test('a series is a plot, and a short one is written out too', async () => {
  const series = [
    {
      points: [
        [0, 3],
        [1, -1],
        [2, 0.5],
      ],
    },
  ];
  expect(await shownBy('[3, -1, 0.5]')).toMatchObject([{ text: '[3, -1, 0.5]' }, { kind: 'plot', series }]);
});

test('a long series is thinned, and keeps its spike and its ends', async () => {
  const [{ series }] = await shownBy('Array.from({ length: 50000 }, (_, i) => (i === 12345 ? 9 : 1))');
  expect(series[0].points.length).toBeLessThan(5100);
  expect(series[0].points).toEqual(
    expect.arrayContaining([
      [0, 1],
      [12_345, 9],
      [49_999, 1],
    ]),
  );
});

test('plot takes pairs, named lines and counts, and names a value that it cannot draw', async () => {
  expect(await shownBy('plot({ a: [[5, 1]], b: [2] }, { title: "T", xLabel: "X" }); plot({ block: 8 })')).toMatchObject(
    [
      {
        kind: 'plot',
        title: 'T',
        xLabel: 'X',
        series: [
          { name: 'a', points: [[5, 1]] },
          { name: 'b', points: [[0, 2]] },
        ],
      },
      { kind: 'bars', bars: [{ name: 'block', value: 8 }] },
    ],
  );
  expect((await runOne('plot([1, NaN])')).fault.message).toMatch(/at index 1, and was given NaN/);
});

test.each([
  ['200 trials at ten densities', '(i % 10) / 10, Math.random()', '', 'points'],
  ['200 trials at rising densities', 'i / 200, Math.random()', '', 'points'],
  ['a smooth curve', 'i, i * i', '', 'line'],
  ['a smooth curve, when asked', 'i, i * i', 'style: "points"', 'points'],
  ['a circle, when asked', 'Math.cos(i), Math.sin(i)', 'style: "line"', 'line'],
])('plot keeps every pair of %s, and joins only a curve', async (_, pair, options, style) => {
  const [{ series, omitted }] = await shownBy(`plot(Array.from({ length: 200 }, (_, i) => [${pair}]), { ${options} })`);
  expect([series[0].style, series[0].points.length, omitted]).toEqual([style, 200, 0]);
});

test('too many pairs are sampled from all of a loop, and the rest are counted', async () => {
  const [{ series, omitted }] = await shownBy('plot(Array.from({ length: 10000 }, (_, i) => [i % 2, i]))');
  expect([series[0].points.length, omitted]).toEqual([5000, 5000]);
  expect(new Set(series[0].points.map(([x]) => x)).size).toBe(2);
});

test("a plot's table has a row for every pair, where several share an x", () => {
  const rows = rowsOf([
    [
      [2, 7],
      [1, 5],
      [2, 8],
    ],
    [[2, 9]],
  ]);
  expect(rows.map(([x, points]) => [x, ...points.map((point) => point?.[1])])).toEqual([
    [1, 5, undefined],
    [2, 7, 9],
    [2, 8, undefined],
  ]);
});

test('records are a table with every column, and patterns in it are pictures', async () => {
  const [table] = await shownBy('[{ id: "a", n: 1 }, { id: "b", shape: Life.draw("OO") }]');
  expect([table.columns, textsIn(table)]).toEqual([
    ['id', 'n', 'shape'],
    [
      ['a', '1', ''],
      ['b', '', '2 cells'],
    ],
  ]);
  expect(table.rows[1][2].cells).toEqual(parsePicture('OO'));
});

test('a closing object is a table of names and values, and a long table says what it leaves off', async () => {
  expect(textsIn((await shownBy('const a = 1\n;{ a, b: "two" }'))[0])).toEqual([
    ['a', '1'],
    ['b', 'two'],
  ]);
  expect((await shownBy('Array.from({ length: 250 }, (_, n) => ({ n }))'))[0].moreRows).toBe(50);
});

test.each([
  ['"a", 1, null, undefined, 2n', 'a 1 null undefined 2n'],
  ['{ a: ["x"], "b c": new Set([1]) }, new Map([[1, 2]])', '{ a: ["x"], "b c": Set { 1 } } Map { 1 => 2 }'],
  ['((a) => (a.self = a))({})', '{ self: [circular] }'],
  ['function f() {}, new TypeError("no"), Promise.resolve()', '[function f] TypeError: no [Promise]'],
  ['Life.draw("OOO").step(2)', '[pattern: 3 cells at generation 2]'],
  ['new Uint8Array(2), new (class { n = 1 })()', '[0, 0] { n: 1 }'],
])('console.log(%s) prints as it would be written', async (args, text) => {
  expect(await shownBy(`console.log(${args})`)).toEqual([{ kind: 'text', level: 'log', text }]);
});

test.each([
  [
    [0, 319],
    [0, 100, 200, 300, 400],
  ],
  [
    [-1, 0, 2],
    [-1, 0, 1, 2],
  ],
  [
    [0, 0.9],
    [0, 0.5, 1],
  ],
  [
    [0, 0],
    [0, 1],
  ],
])('an axis over %j has round ticks that span it', (values, ticks) => {
  expect(axisOf(values, 4).ticks).toEqual(ticks);
});
