import { describe, expect, test } from 'vitest';
import { nodeSandbox } from '../../src/build/node-sandbox.ts';
import { obstacleIn, obstaclesIn, STANDARD_MODULES } from '../../src/notebook/jupyter/obstacles.ts';
import { readAnyNotebook, readIpynb } from '../../src/notebook/jupyter/read.ts';
import { writeIpynb } from '../../src/notebook/jupyter/write.ts';
import { type Notebook, sameNotebook } from '../../src/notebook/notebook.ts';

const cells: Notebook['cells'] = [
  { id: 'c2', kind: 'prose', text: '# A heading of its own\n\nSome *prose*, $x^2$.' },
  { id: 'c3', kind: 'board', name: 'start', picture: '.....\n.OOO.\n.....' },
  { id: 'c4', kind: 'slider', name: 'n', min: -1, max: 2.5, step: 0.5, value: -0.5 },
  { id: 'c5', kind: 'code', text: 'start.step(1)\n' },
  { id: 'c6', kind: 'code', text: '' },
];
const jupyter = (cells, metadata = {}) => JSON.stringify({ nbformat: 4, nbformat_minor: 2, metadata, cells });
const code = (source) => ({ cell_type: 'code', source, outputs: [] });

describe.each([undefined, 'python'] as const)('a notebook whose language is %s', (language) => {
  test.each(['Blinker', ''])('comes back as it was saved, with the title "%s"', (title) => {
    const notebook = { title, language, cells };
    expect(sameNotebook(readIpynb(writeIpynb(notebook), 'a.ipynb'), notebook)).toBe(true);
  });

  test('keeps its boards and sliders with no metadata at all', () => {
    const saved = JSON.parse(writeIpynb({ title: 'Blinker', language, cells }));
    const bare = saved.cells.map(({ cell_type, source }) => ({
      cell_type,
      source: source.join('').replaceAll('\n', '\r\n'),
    }));
    expect(readIpynb(jupyter(bare), 'a.ipynb')).toEqual({ title: 'Blinker', language, cells });
  });
});

test('reads nbformat 3, a slider of Colab’s, and magics that change nothing', () => {
  const cells = [
    { cell_type: 'heading', level: 2, source: ['Old'] },
    { cell_type: 'code', input: ['%matplotlib inline\n', '%time x = 5 % 2'] },
    { cell_type: 'code', input: 'size = 4 # @param {"type":"slider","min":1,"max":9,"step":1}' },
  ];
  expect(readIpynb(JSON.stringify({ nbformat: 3, worksheets: [{ cells }] }), 'dir/old.ipynb')).toMatchObject({
    title: 'old',
    language: 'python',
    cells: [
      { text: '## Old' },
      { text: '# %matplotlib inline\nx = 5 % 2  # %time' },
      { name: 'size', value: 4, max: 9 },
    ],
  });
});

test.each([
  [jupyter([]).slice(0, -3), /damaged or cut short/],
  ['{\n<<<<<<< HEAD\n"cells": []', /merge conflict/],
  ['{"nbformat": 4}', /no list of cells/],
  [jupyter([code(5)]), /"source" of cell 1/],
  [jupyter([code(''), { cell_type: 'Code', source: '1' }]), /"cell_type" of cell 2/],
  [`// Saved today\n${jupyter([code('1')])}`, /not valid JSON/],
  ['<!DOCTYPE html><title>GitHub</title>', /Download the raw file/],
  [jupyter([code('x <- 1')], { kernelspec: { name: 'ir', language: 'R' } }), /its code is in R/],
  [jupyter(Array(201).fill(code('1'))), /201 cells/],
])('names what is wrong with a file: %#', (text, message) => {
  expect(() => readAnyNotebook(Buffer.from(text), 'a.ipynb')).toThrow(message);
});

test.each([
  ['import os, numpy as np', /imports numpy/],
  ['from matplotlib.pyplot import plot', /imports matplotlib/],
  ['if True:\n    !pip install x', /shell/],
  ['! [ -e words.txt ] || ls', /shell/],
  ['%%bash\nls', /%%bash/],
  ['from urllib.request import urlretrieve', /network/],
  ['from ipywidgets import interact', /slider/],
  ['len?', /help/],
  ['n = int(input("How many?"))', /input/],
  ['open("rabbits.rle").read()', /reads a file/],
  ['import scipy, math\nx = (5\n  %x)\ny = "import numpy"\n"""\n!ls\n"""\nz = (1\n!= 2)  # input()', /^$/],
  ['try:\n    import numpy\nexcept ImportError:\n    pass', /^$/],
])('says why %j cannot run', (text, why) => expect(obstacleIn(text, ['scipy']) ?? '').toMatch(why));

test('lists under each reason the cells that have failed, and not one that ran or is being typed', () => {
  const texts = ['import numpy', '1 / 0', 'import numpy as np', 'def ask(): return input()', 'import ma', 'import it'];
  const notebook = readIpynb(jupyter(texts.map(code)), 'a.ipynb');
  const failed = (text) => ({ fault: { kind: 'error' }, from: [{ text }] });
  const ran = [...texts.slice(0, 3).map(failed), { from: [{ text: texts[3] }] }, failed('import numpy')];
  const outcomes = new Map(ran.map((outcome, at) => [`c${at + 1}`, outcome]));
  expect([...obstaclesIn(notebook, [], outcomes).values()]).toEqual([[1, 3]]);
  expect(obstaclesIn(notebook, ['numpy'], outcomes).size).toBe(0);
});

test('every module that is said to be here is', async () => {
  const sandbox = nodeSandbox();
  const probe = `from importlib.util import find_spec\n[name for name in ${JSON.stringify([...STANDARD_MODULES])} if not find_spec(name)]`;
  const [result] = await sandbox.run([{ id: 'all', probe }], { language: 'python' }).finally(() => sandbox.dispose());
  expect(result).toMatchObject({ value: [] });
}, 90_000);
