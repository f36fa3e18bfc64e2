import { afterAll, describe, expect, test } from 'vitest';
import { courseSandbox } from '../../src/build/course-sandbox.ts';
import { markingContextOf } from '../../src/course/check-claims.ts';
import { readBank } from '../../src/course/read-bank.ts';
import { readData, readLibrary } from '../../src/course/read-course.ts';
import { readAssignment } from '../../src/exercises/assignment.ts';
import { checkAnswer } from '../../src/exercises/check/check.ts';
import { starterOf } from '../../src/exercises/kinds/notebook/starter.ts';
import type { Task } from '../../src/exercises/task.ts';
import { taskFor } from '../../src/exercises/variant.ts';
import { runnable, toRunCell } from '../../src/notebook/runs.ts';
import { answerOf, filledIn, marksIn } from '../exercises/notebook-work.ts';

const sandbox = courseSandbox('content');
const context = markingContextOf(readLibrary('content'), sandbox);
const [{ exercise }] = readAssignment(readData('content/assignments/life-lab.yaml'), [], 'lab').items;
const lab = taskFor(exercise, 0) as Task<'notebook'>;
afterAll(() => sandbox.dispose());

/** Written apart from the lab's own solutions, and by other methods. */
const RIGHT = {
  python: {
    tally:
      'from collections import Counter\ndef tally(seeds):\n    return sum((Life.soup(s).census() for s in seeds), Counter())',
    parser: `def parse(text):
    cells, x, y, n = set(), 0, 0, ''
    for line in text.split('\\n'):
        for c in '' if line[:1] in '#x' else line:
            print(c)
            if c == '!': return cells
            if c.isdigit():
                n += c
                continue
            for _ in range(int(n or 1)):
                if c == 'o': cells.add((x, y))
                x, y = (0, y + 1) if c == '$' else (x + 1, y)
            n = ''`,
    rabbits: `rabbits = Life.from_cells(parse(RABBITS))
history = ()
while len(history) < 21: history, rabbits = (*history, rabbits.population), rabbits.step(1000)`,
    highlife: `def highlife(cells):
    live = set(cells)
    near = lambda x, y: {(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1)}
    for cell in set().union(*(near(*each) for each in live)):
        if len(near(*cell) & live) in ((3, 4) if cell in live else (3, 6)):
            yield cell`,
    ant: `def ant(steps):
    black, at, way = {}, 0, -1j
    for _ in range(steps):
        way *= -1j if black.get(at) else 1j
        black[at] = not black.get(at)
        at += way
    return {(int(z.real), int(z.imag)) for z in black if black[z]}`,
  },
  javascript: {
    tally: `function tally(seeds: number[]) {
      const all = new Map();
      for (const [name, n] of seeds.flatMap((s) => Object.entries(Life.soup(s).census()))) all.set(name, n + (all.get(name) ?? 0));
      return Object.fromEntries(all);
    }`,
    parser: `const parse = (text) => text.replace(/^[#x].*|\\n/gm, '').split('!')[0]
      .replace(/(\\d+)(.)/g, (_, n, c) => c.repeat(n)).split('$')
      .flatMap((row, y) => [...row].flatMap((c, x) => (c === 'o' ? [[x, y]] : [])));`,
    rabbits: `const rabbits = Life.fromCells(parse(RABBITS)), stages = [rabbits];
      while (stages.length < 21) stages.push(stages.at(-1).step(1000));
      const history = stages.map((each) => each.population);`,
    highlife: `function highlife(cells) {
      const near = ([x, y]) => [-1, 0, 1].flatMap((i) => [-1, 0, 1].map((j) => [x + i, y + j]));
      const live = new Set(cells.map(String)), all = new Map(cells.flatMap(near).map((c) => [String(c), c]));
      const count = (c) => near(c).filter((each) => live.has(String(each))).length;
      return [...all.values()].filter((c) => [3, live.has(String(c)) ? 4 : 6].includes(count(c)));
    }`,
    ant: `function ant(steps) {
      const grid = {}, ways = [[0, -1], [1, 0], [0, 1], [-1, 0]];
      for (let at = [0, 0], way = 0; steps--; at = at.map((n, i) => n + ways[way][i])) {
        way = (way + (grid[at] ? 3 : 1)) % 4;
        grid[at] = !grid[at];
      }
      return Object.keys(grid).filter((key) => grid[key]).map((key) => key.split(',').map(Number));
    }`,
  },
};

/** One slip in each of the lab's own solutions. All but the first pass every public check. */
const SLIPS = {
  python: {
    tally: ['totals.get(name, 0) + count', 'count'],
    parser: ['(\\d*)', '(\\d?)'],
    rabbits: ['range(20)', 'range(21)'],
    highlife: ['(2, 3) if', '(2, 3, 6) if'],
    ant: ['range(steps)', 'range(min(steps, 10000))'],
  },
  javascript: {
    tally: ['(totals[name] ?? 0) + count', 'count'],
    parser: ['y + count', 'y + 1'],
    rabbits: ['<= 20', '<= 21'],
    highlife: ['count === 3 ||', 'count === 3 || count === 6 ||'],
    ant: ['step < steps', 'step < Math.min(steps, 10000)'],
  },
};

describe.each(['python', 'javascript'] as const)('the ready lab in %s', (language) => {
  const marksOf = async (answers) =>
    marksIn(await checkAnswer(lab, answerOf(filledIn(lab, language, answers)), context));
  const unwritten = { ash: 'unanswered', copies: 'unanswered' };

  test('passes right answers that are not its own', async () => {
    expect(await marksOf(RIGHT[language])).toEqual({
      tally: 1,
      parser: 1,
      rabbits: 1,
      highlife: 1,
      ant: 1,
      ...unwritten,
    });
  }, 180_000);

  test('gives each near miss less than half', async () => {
    const { cells } = starterOf(lab, language, 'solution');
    const slipped = Object.entries(SLIPS[language]).map(([id, [right, wrong]]) => [
      id,
      cells.find((cell) => cell.id === `answer:${id}`).text.replace(right, wrong),
    ]);
    const marks = await marksOf(Object.fromEntries(slipped));
    for (const [id] of slipped) expect([id, marks[id] > 0 && marks[id] < 0.5]).toEqual([id, true]);
  }, 180_000);

  test('takes no answer that only calls the engine', async () => {
    const calls = {
      python: {
        parser: 'parse = lambda text: Life.from_rle(text).to_cells()',
        highlife: "highlife = lambda cells: Life.from_cells(cells).with_rule('B36/S23').step().to_cells()",
      },
      javascript: {
        parser: 'const parse = (text) => Life.fromRle(text).toCells();',
        highlife: "const highlife = (cells) => Life.fromCells(cells).withRule('B36/S23').step().toCells();",
      },
    }[language];
    const marks = await marksOf({ ...RIGHT[language], ...calls });
    expect(marks).toMatchObject({ parser: expect.closeTo(5 / 12), rabbits: 1, highlife: 0.4, ant: 1 });
  }, 180_000);

  test('opens with no error, and its replicator makes the copies that the rubric says', async () => {
    const { cells } = filledIn(lab, language, { highlife: RIGHT[language].highlife });
    const results = await sandbox.run(
      [...runnable({ title: '', cells }).map(toRunCell), { id: 'sizes', probe: 'sizes' }],
      { language },
    );
    expect(results.flatMap(({ fault }) => fault ?? [])).toEqual([]);
    expect(results.at(-1).value.map(([, size]) => size / 12)).toEqual([1, 2, 2, 4, 2, 4, 4, 8, 2]);
  }, 180_000);

  test('the bank’s notebook fails the last of several peaks', async () => {
    const task = taskFor(readBank('content', ['the-busiest-generation'])[0], 0);
    const busiest = {
      python: 'def busiest(p, n):\n    return max((c, g) for g, c in enumerate(p.populations(n)))[1]',
      javascript: 'const busiest = (p, n) => p.populations(n).lastIndexOf(Math.max(...p.populations(n)));',
    }[language];
    expect((await checkAnswer(task, answerOf(filledIn(task, language, { busiest })), context)).credit).toBe(0.25);
  }, 180_000);
});
