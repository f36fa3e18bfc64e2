import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { nodeSandbox } from '../../src/build/node-sandbox.ts';
import { pyodideDistribution, readPythonFiles } from '../../src/build/python/files.ts';
import { fetchWheel, lockFor } from '../../src/build/python/packages.ts';
import { readPlan } from '../../src/course/read-course.ts';

const SOURCES = {
  grids: 'from bits import Array\ndef eye(n): return Array([[float(x == y) for x in range(n)] for y in range(n)])',
  bits: 'class Array:\n    def __init__(self, rows): self.rows = rows\n    def tolist(self): return self.rows',
};

/** A shared library in WebAssembly, as NumPy has. Its one function, `answer`, owns to 90,000 bytes and gives 42. */
const LIBRARY = Uint8Array.from([
  ...[0, ...strToU8('asm'), 1, 0, 0, 0],
  ...[0, 15, 8, ...strToU8('dylink.0'), 1, 4, 0, 0, 0, 0],
  ...[1, 12, 2, 0x60, 0, 1, 0x7f, 0x60, 3, 0x7f, 0x7f, 0x7f, 1, 0x7f],
  ...[2, 27, 1, 3, ...strToU8('env'), 19, ...strToU8('PyTraceMalloc_Track'), 0, 1],
  ...[3, 2, 1, 0],
  ...[7, 10, 1, 6, ...strToU8('answer'), 0, 1],
  ...[10, 17, 1, 15, 0, 0x41, 0, 0x41, 8, 0x41, 0x90, 0xbf, 5, 0x10, 0, 0x1a, 0x41, 42, 0x0b],
]);

const wheels = new Map();
const packages = Object.fromEntries(
  Object.entries(SOURCES).map(([name, source]) => {
    const file_name = `${name}-1.0-py3-none-any.whl`;
    const wheel = zipSync({
      [`${name}/__init__.py`]: strToU8(source),
      [`${name}/fast.so`]: LIBRARY,
      [`${name}-1.0.dist-info/METADATA`]: strToU8(`Metadata-Version: 2.1\nName: ${name}\nVersion: 1.0\n`),
    });
    wheels.set(`/${file_name}`, wheel);
    const sha256 = createHash('sha256').update(wheel).digest('hex');
    const depends = name === 'grids' ? ['bits'] : [];
    return [
      name,
      {
        name,
        version: '1.0',
        file_name,
        sha256,
        depends,
        imports: [name],
        install_dir: 'site',
        package_type: 'package',
      },
    ];
  }),
);

const { lock: realLock } = pyodideDistribution();
const asked = [];
const server = createServer(({ url }, response) => {
  asked.push(url);
  const body = url.startsWith('/sign-in/') ? '<html>' : wheels.get(url);
  response.writeHead(body ? 200 : 404).end(body);
});
beforeAll(() => new Promise((resolve) => server.listen(0, '127.0.0.1', resolve)));
afterAll(() => void server.close());

function distribution(path = '') {
  const cacheDir = mkdtempSync(join(tmpdir(), 'gliderbook-wheels-'));
  onTestFinished(() => rmSync(cacheDir, { recursive: true }));
  asked.length = 0;
  return {
    lock: { info: realLock.info, packages },
    url: `http://127.0.0.1:${server.address().port}/${path}`,
    cacheDir,
  };
}

test('a package and what it needs are fetched and imported, and its array of 0s and 1s is a board', async () => {
  const from = distribution();
  const sandbox = nodeSandbox(undefined, { python: () => readPythonFiles(['Grids'], from) });
  onTestFinished(() => sandbox.dispose());
  const codes = [
    'import grids\ngrids.eye(2)',
    'Life.from_matrix(grids.eye(3)).population',
    'import ctypes\nctypes.CDLL(grids.__path__[0] + "/fast.so").answer()',
    'import gridz',
  ];
  const [board, count, native, slip] = await sandbox.run(
    codes.map((code) => ({ id: code, code })),
    { language: 'python', timeLimitMs: 60_000 },
  );
  expect(board.fault).toBeUndefined();
  expect(board.outputs).toMatchObject([
    {
      kind: 'board',
      cells: [
        { x: 0, y: 0 },
        { x: 1, y: 1 },
      ],
    },
  ]);
  expect(count.outputs).toMatchObject([{ text: '3' }]);
  expect(native).toMatchObject({ outputs: [{ text: '42' }] });
  expect(slip.fault.message).toContain('standard library, and bits, grids. Did you mean "grids"?');
  const code = 'import ctypes, grids\ndef f(a): ctypes.CDLL(grids.__path__[0] + "/fast.so").answer()';
  const measured = (spareBytes) =>
    sandbox.call({
      code,
      language: 'python',
      name: 'f',
      cases: [[[1]]],
      workLimit: 1e6,
      measures: 'argument',
      spareBytes,
    });
  expect([await measured(80_000), await measured(120_000)]).toMatchObject([
    { calls: [{ returned: [1], isOverSpare: true }] },
    { calls: [{ returned: [1], isOverSpare: false, isBypassed: true }] },
  ]);
  expect(asked.sort()).toEqual([...wheels.keys()].sort());
}, 120_000);

test('a wheel is fetched once, and again only if the cache has been damaged', async () => {
  const from = distribution();
  await fetchWheel(packages.bits, from);
  await fetchWheel(packages.bits, from);
  expect(asked).toHaveLength(1);
  writeFileSync(join(from.cacheDir, packages.bits.file_name), 'cut short');
  expect([...(await fetchWheel(packages.bits, from))]).toEqual([...wheels.get(`/${packages.bits.file_name}`)]);
  expect(asked).toHaveLength(2);
});

test.each([
  ['sign-in/', 'its SHA-256 differs'],
  ['missing/', /answered 404.*put that file in/],
])('what %s gives is refused, and not kept', async (path, message) => {
  const from = distribution(path);
  await expect(fetchWheel(packages.bits, from)).rejects.toThrow(message);
  expect(readdirSync(from.cacheDir)).toEqual([]);
});

test('the built-in course asks for nothing', async () => {
  const files = await readPythonFiles(readPlan('content').python?.packages, { ...distribution(), lock: realLock });
  expect([Object.keys(files).length, asked]).toEqual([4, []]);
}, 60_000);

test('Pyodide’s own lock file gives what a package needs, and advice on a name that it lacks', () => {
  expect(Object.keys(lockFor(['matplotlib'], realLock).packages)).toEqual(
    expect.arrayContaining(['numpy', 'pillow', 'six']),
  );
  expect(() => lockFor(['numpi'], realLock)).toThrow('Did you mean "numpy"?');
  expect(() => lockFor(['PIL'], realLock)).toThrow('Did you mean "pillow"?');
  expect(() => lockFor(['numpy==2.0'], realLock)).toThrow('with no version');
});
