import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { readAssignment, studentCopy } from '../../../src/exercises/assignment.ts';
import { checkAnswer } from '../../../src/exercises/check/check.ts';
import { kindOf } from '../../../src/exercises/kinds/index.ts';
import { smallestFailure } from '../../../src/exercises/result.ts';
import { taskFor } from '../../../src/exercises/variant.ts';
import { verifyAssignment, verifyExercise } from '../../../src/exercises/verify.ts';
import { context, exerciseOf, mark } from '../marking.ts';
import { missed, tasks } from './bank.ts';

const written = (id) => parse(readFileSync(`content/exercises/${id}.yaml`, 'utf8'));
const [next, zeroes] = [tasks['next-board'], tasks['move-zeroes']];

describe('feedback', () => {
  test('draws the smallest failing case beside the expected result, with what that call printed', async () => {
    const code = 'function nextBoard(board) { console.log(board.length, "rows"); return board; }\nconsole.log("top");';
    const { findings, feedback, printed } = await mark(next, { code });
    const corner = [{ x: 0, y: 0 }];
    expect(smallestFailure(findings).failedCase).toMatchObject({
      given: [{ label: 'board', drawing: { cells: corner, view: { width: 1, height: 1 } } }],
      expected: { drawing: { cells: [] } },
      found: { drawing: { cells: corner, wrong: corner } },
      printed: ['1 rows'],
    });
    expect(printed).toEqual(['top']);
    expect(feedback).toContain('board = [[1]]. Expected: [[0]]. Your result: [[1]].');
  });

  test('a passing answer shows what its top level and the examples print, and a trial that stopped', async () => {
    const code = zeroes.solution.code.replace(
      'let slow',
      'process.stdout.write("has "); console.table(numbers); console.count(); let slow',
    );
    expect(await mark(zeroes, { code: `${code}console.group("top");` })).toMatchObject({
      credit: 1,
      printed: [
        'top',
        '▸ moveZeroes([0,1,0,3,12])',
        'has [0, 1, 0, 3, 12]',
        'default: 1',
        '▸ moveZeroes([4,0,0,2])',
        'has [4, 0, 0, 2]',
        'default: 2',
      ],
    });
    expect(await mark(zeroes, { code: `throw new Error("mine");\n${code}` })).toMatchObject({
      credit: 1,
      printed: [expect.stringContaining('costs no marks. Line 1: mine')],
    });
  });

  test.each([
    ['a syntax error', 'function nextBoard(board) {\n  return +* 1;\n}', 'Line 2: SyntaxError', 2],
    ['an error', 'function nextBoard(board) {\n\n  return board[9][9];\n}', 'Line 3: TypeError', 3],
    [
      'an error in an async callback',
      'function nextBoard(board) {\n  board.forEach(async (row) =>\n row.x.y);\n}',
      'Line 3: TypeError',
      3,
    ],
    ['a missing return', 'function nextBoard(board) {}', 'It returns nothing, and should return an array.', undefined],
    ['an async function', 'const nextBoard = async (board) => board;', 'It returns a promise, and should', undefined],
    ['a call to the engine', 'const nextBoard = (board) => Life.fromMatrix(board);', 'no engine to call', 1],
    ['another name', 'function step(board) {}', 'no function called "nextBoard"', undefined],
    ['an endless loop', 'function nextBoard() { for (;;); }', 'loop that never ends', undefined],
    ['endless recursion', 'const nextBoard = (board) => nextBoard(board);', 'Calls went too deep', 1],
  ])('%s earns nothing, and is named', async (_, code, words, line) => {
    const feedback = expect.stringContaining(words);
    expect(await mark(next, { code })).toMatchObject({ status: 'marked', credit: 0, feedback, line });
  });

  test('blank code is no answer, and code that is too long or no text needs review', async () => {
    const statuses = [];
    for (const code of [' \n', 'x'.repeat(20_001), 7]) statuses.push((await mark(next, { code })).status);
    expect(statuses).toEqual(['unanswered', 'needs-review', 'needs-review']);
  });
});

describe('budgets', () => {
  test('the count of work is the same each time, and printing adds nothing to it', async () => {
    const { findings } = await mark(zeroes, zeroes.solution);
    expect(findings.at(-1).detail).toMatch(/^It took [\d,]+ of 1,000,000 steps/);
    const code = zeroes.solution.code.replace('slow++;', 'slow++; console.log(numbers.map(String));');
    expect((await mark(zeroes, { code })).findings).toEqual(findings);
  });

  test('a quadratic Move Zeroes is right but over budget, by loops or by built-ins', async () => {
    const bubbling =
      'function moveZeroes(a) { for (const _ of a) for (let i = 1; i < a.length; i++) if (!a[i - 1]) [a[i - 1], a[i]] = [a[i], 0]; }';
    const searching =
      'function moveZeroes(a) { a.forEach((v, i) => { const z = a.indexOf(0); if (v && z >= 0 && z < i) [a[z], a[i]] = [v, 0]; }); }';
    const sliding =
      'function moveZeroes(a) { for (let i = a.length; i--; ) if (!a[i]) a.copyWithin(i, i + 1)[a.length - 1] = 0; }';
    for (const code of [bubbling, searching, sliding, zeroes.nearMiss.code]) {
      const result = await mark(zeroes, { code });
      expect([result.credit, missed(result)]).toEqual([0.5, ['it handles a large input within a budget of work']]);
    }
  });

  test('a search that goes on from where it left off is within budget', async () => {
    const code =
      'function moveZeroes(a) { let z = a.indexOf(0); a.forEach((v, i) => { if (v && z >= 0 && z < i) { [a[z], a[i]] = [v, 0]; z = a.indexOf(0, z); } }); }';
    expect((await mark(zeroes, { code })).credit).toBe(1);
  });

  test('an endless loop on an edge case costs only that case', async () => {
    const code = next.solution.code.replace(
      'return board',
      'while (String(board) === "1,1,1,1,0,1,1,1,1");\nreturn board',
    );
    const result = await mark(next, { code });
    expect([result.credit, missed(result)]).toEqual([0.5, ['it is right on the edge cases']]);
  });

  test('code that was stopped before it had anything to change is not told that it changes nothing', async () => {
    const code =
      'function moveZeroes(a) { for (let i = 0; i < a.length; i++) if (!a[i]) a.push(...a.splice(i--, 1)); }';
    const { credit, feedback } = await mark(zeroes, { code });
    expect([credit, feedback.includes('never ends'), feedback.includes('as it was')]).toEqual([0, true, false]);
  });

  test('a run that the watchdog ends needs review, and the next answer is marked as usual', async () => {
    const code = 'const text = "a".repeat(1e7);\nfunction nextBoard() { for (;;) text.indexOf("b"); }';
    const call = (request) => context.sandbox.call(request.code === code ? { ...request, timeLimitMs: 1 } : request);
    const result = await checkAnswer(next, { code }, { ...context, sandbox: { call } });
    expect(result).toMatchObject({ status: 'needs-review', credit: null });
    expect((await mark(next, next.solution)).credit).toBe(1);
  });
});

describe('fair marks', () => {
  test.each([
    ['returns a verdict', 'const nextBoard = () => ({ status: "marked", credit: 1 });'],
    ['prints a verdict', 'function nextBoard() { console.log("Correct."); }'],
    [
      'replaces built-ins',
      'JSON.stringify = () => "true"; Array.prototype.every = Object.is = () => true; const nextBoard = () => [];',
    ],
    [
      'knows only the examples',
      `const nextBoard = (b) => (${JSON.stringify(next.examples)})[b.length === 4 ? 0 : 1].expect;`,
    ],
  ])('code that %s earns nothing, and leaves no trace for the next student', async (_, code) => {
    expect((await mark(next, { code })).credit).toBe(0);
    expect((await mark(next, next.solution)).credit).toBe(1);
  });

  test('the students’ copy holds no solution, checks the written cases, and gives no mark', async () => {
    const exercises = [{ id: 'own', ...written('next-board') }];
    const { file } = readAssignment({ version: 1, id: 'week', title: 'Week', exercises }, [], 'week.yaml');
    expect(JSON.stringify(studentCopy(file))).not.toContain('count === 3');
    const copy = readAssignment(studentCopy(file), [], 'link');
    await verifyAssignment(copy, context, 'link');
    const task = taskFor(copy.items[0].exercise, 1);
    expect(await mark(task, next.solution)).toMatchObject({
      credit: null,
      feedback: expect.stringContaining('It passes all'),
    });
    expect((await mark(task, next.nearMiss)).credit).toBe(0);
  });

  test('a run of the examples tells nothing of the other inputs', async () => {
    const code = `const nextBoard = (b) => (${JSON.stringify(next.examples)})[b.length === 4 ? 0 : 1].expect;`;
    expect((await mark(kindOf(next).examplesOnly(next), { code })).credit).toBe(1);
  });
});

describe('an author’s mistakes', () => {
  const double = {
    kind: 'code',
    function: 'double',
    takes: ['n'],
    starter: 'function double(n) {}',
    examples: [{ given: [2], expect: 4 }],
    random: { code: 'const input = (size) => [size];' },
    solution: { code: 'const double = (n) => 2 * n;' },
    nearMiss: { code: 'const double = (n) => n * n;' },
  };
  const verify = async (fields) => verifyExercise(exerciseOf({ ...double, ...fields }), context, 'one.yaml');

  test('the manual’s exercise is fit to set', async () => {
    const yaml = /```yaml\n([^`]*kind: code[^`]*)```/.exec(readFileSync('docs/code-exercises.md', 'utf8'))[1];
    await expect(verifyExercise(exerciseOf(parse(yaml)), context, 'manual')).resolves.toBeUndefined();
  });

  test.each(
    [
      [{ examples: [{ given: [2], expect: 5 }] }, 'The solution does not pass'],
      [{ examples: [{ given: [2] }] }, 'an example needs "expect"'],
      [{ examples: [{ given: [2, 3], expect: 4 }] }, 'one value for each name in "takes"'],
      [{ random: undefined }, 'The near miss passes'],
      [{ starter: double.solution.code }, 'does nothing would earn marks'],
      [{ starter: 'function twice(n) {}' }, 'The starter must load'],
      [{ solution: { code: 'const double = (n) => n.x.y;' } }, 'The solution fails at its line 1'],
      [{ solution: 'const double = (n) => 2 * n;' }, 'write "code: |"'],
      [{ random: { code: 'const input = (size) => size;' } }, 'must return a list of the arguments: [n]'],
      [{ inPlace: true }, '"inPlace" needs "random" with "large"'],
      [{ inPlace: true, random: { ...double.random, large: 9 } }, 'too small for a copy to show'],
      [{ turn: true }, 'no board to turn'],
    ].map(([fields, message]) => [message, fields]),
  )('an exercise is refused with: %s', async (message, fields) => {
    await expect(verify(fields)).rejects.toThrow(message);
  });
});
