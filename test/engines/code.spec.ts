import { once } from 'node:events';
import { createServer } from 'node:http';
import { toFragment } from '../../src/storage/share-link.ts';
import { tasks } from '../exercises/code/bank.ts';
import { mark } from '../exercises/marking.ts';
import { networkTries } from '../sandbox/ways-out.ts';
import { expect, Key, type Tab, test } from './tab.ts';

const linkTo = (language: string, codes: string[]) =>
  `notebook/#${toFragment({ notebook: codes.map((code) => `~~~${language}\n${code}\n~~~\n`).join('') })}`;

/** The kind of the first cell's fault, or else its result. */
async function outcome(tab: Tab) {
  await tab.locator('.notebook-run-bar').button('Stop').goes();
  return tab
    .locator('.notebook-result')
    .evaluate((shown) => shown.querySelector('[data-fault]')?.dataset.fault ?? shown.textContent.trim());
}

async function run(tab: Tab, code: string) {
  await tab.field('Code of cell 1').paste(code);
  await tab.press(Key.CONTROL, Key.ENTER);
}

/** Each piece of code with its outcome, which differs from the one before. A glider has 5 cells in every phase. */
const LANGUAGES = {
  js: {
    first: 'Life.pattern("glider").step(1001).population',
    endless: 'while (true) {}',
    limits: [
      ['function f() { return f() + 1 }\nf()', 'recursion'],
      ['const depth = (n) => n && depth(n - 1) + 1\ndepth(10_000)', '10000'],
      // Code can catch only the sandbox's own limit, which must come before the browser's stack gives out.
      ['function* f() { yield* f() }\ntry { [...f()] } catch {}\n0 + 1', '1'],
      ['const f = () => [1].forEach(f)\ntry { f() } catch {}\n1 + 1', '2'],
      ['const kept = []\nwhile (true) kept.push(new Uint8Array(1e7))', 'memory'],
    ],
  },
  python: {
    first: 'Life.pattern("glider").step(1001).population',
    endless: 'while True: pass',
    limits: [
      ['def f(): return f()\nf()', 'recursion'],
      ['def depth(n): return n and depth(n - 1) + 1\ndepth(10_000)', '10000'],
      ['kept = [bytes(10 ** 7) for _ in range(99)]', 'memory'],
      ['import functools\ndepth = functools.cache(lambda n: n and depth(n - 1) + 1)\ndepth(200)', '200'],
      ['import os; os.abort()', 'crash'],
    ],
  },
};

for (const [language, { first, endless, limits }] of Object.entries(LANGUAGES)) {
  test(`${language} runs, is stopped at each limit, and runs again`, async ({ tab }) => {
    await tab.goto(linkTo(language, [first]));
    expect(await outcome(tab)).toBe('5');
    for (const [code, expected] of [...limits, [endless, 'time']]) {
      await run(tab, code);
      await expect.poll(() => outcome(tab), code).toBe(expected);
    }
    await run(tab, endless);
    await tab.button('Stop').click();
    await tab.locator('[data-fault=stopped]').appears();
    await run(tab, first);
    await expect.poll(() => outcome(tab)).toBe('5');
  });
}

test('a Python answer’s memory is counted, and its steps are as on the command line', async ({ tab }) => {
  await tab.goto('exercises/#exercise-move-zeroes');
  const card = tab.locator('#exercise-move-zeroes');
  await card.locator('.language-switch label', 'Python').click();
  for (const [line, verdict] of [
    ['a[:] = sorted(a, key=bool, reverse=True)', '50%'],
    ['a.sort(key=bool, reverse=True)', 'Correct'],
  ]) {
    await card.field('Your code').paste(`def move_zeroes(a): ${line}`);
    await card.button('Check').click();
    await expect.poll(() => card.locator('.verdict').evaluate((shown) => shown.textContent)).toContain(verdict);
  }
  const { findings } = await mark(tasks['move-zeroes'], { code: 'def move_zeroes(a): a.sort(key=bool, reverse=True)' });
  const [took] = findings.at(-1).detail.match(/It took [\d,]+/);
  expect(await card.evaluate((shown) => shown.textContent)).toContain(took);
});

/** Runs in a frame or a worker, and names the ways out that worked. */
async function openWays(url: string) {
  const ways = {
    storage: () =>
      new Promise((onsuccess, onerror) =>
        Object.assign(indexedDB.open('any'), { onsuccess: ({ target }) => onsuccess(target.result.close()), onerror }),
      ),
    eval: () => new Function('return 1')(),
    fetch: () => fetch(url, { mode: 'no-cors' }),
    socket: () =>
      new Promise((onopen, onerror) => Object.assign(new WebSocket(url.replace('http', 'ws')), { onopen, onerror })),
  };
  const tries = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
  return Object.keys(ways).filter((_, index) => tries[index].status === 'fulfilled');
}

test('Python, its frame and a worker of that frame reach no server and no storage', async ({ tab, driver }) => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const url = `http://127.0.0.1:${port}/`;
  try {
    const tries = networkTries(port);
    await tab.goto(linkTo('python', tries));
    await expect.poll(() => tab.locator('[data-fault=error]').all()).toHaveLength(tries.length);

    // As code would find things if it had got out of Python, even with all of a worker's functions given back.
    await driver.switchTo().frame(0);
    const inWorker = await tab.evaluate((script) => {
      const worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
      return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    }, `(${openWays})("${url}").then((ways) => postMessage([origin, ...ways]))`);
    // As a script of the frame's own, since Firefox excuses the driver's from the policy.
    const inFrame = await tab.evaluate((text) => {
      document.head.append(Object.assign(document.createElement('script'), { text }));
      return window.ways;
    }, `window.ways = new Promise((later) => setTimeout(later)).then(() => (${openWays})("${url}"))`);
    await driver.switchTo().defaultContent();
    expect({ inWorker, inFrame, connections }).toEqual({ inWorker: ['null'], inFrame: [], connections: 0 });

    expect(await tab.evaluate(openWays, url)).toEqual(['storage', 'eval', 'fetch']);
    expect(connections).toBeGreaterThan(0);
  } finally {
    server.close().closeAllConnections();
  }
});
