import { expect, test } from 'vitest';
import { readAssignment } from '../../src/exercises/assignment.ts';
import { readSubmission } from '../../src/exercises/submission.ts';

const BUILD = { id: 'e', kind: 'build', prompt: 'Build.', require: { kind: 'dies' } };
const read = (fields: object) => () =>
  readAssignment({ version: 1, id: 'a', title: 'A', exercises: [BUILD], ...fields }, [], 'a.yaml');
const times = (count: number, item: unknown) => Array(count).fill(item);
const withExercise = (fields: object) => ({ exercises: [{ ...BUILD, ...fields }] });

test.each([
  ['exercises: it has 101, and the limit is 100.', { exercises: times(101, BUILD) }],
  ['id: it has 201 characters, and the limit is 200.', { id: 'a'.repeat(201) }],
  ['instructions: it has 50,001 characters, and the limit is 50,000.', { instructions: 'a'.repeat(50_001) }],
  ['points: it is 1,001, and the limit is 1,000.', withExercise({ points: 1001 })],
  ['points: it is -1, and the least is 0.', withExercise({ points: -1 })],
  ['hints: it has 7, and the limit is 6.', withExercise({ hints: times(7, 'Look.') })],
  ['require.not: it has 101, and the limit is 100.', withExercise({ require: { not: times(101, 'block') } })],
  ['require.box: "1001x1" is too large: the limit is 1000 cells', withExercise({ require: { box: '1001x1' } })],
])('past a limit, an assignment is told "%s"', (message, fields) => {
  expect(read(fields)).toThrow(message);
});

test('a prompt of 12,000 characters is kept whole', () => {
  expect(read(withExercise({ prompt: 'a'.repeat(12_000) }))().items[0].exercise.variants[0].prompt).toHaveLength(
    12_000,
  );
});

test("a student's id past its limit is not told to use quotes", () => {
  const student = { id: 's'.repeat(201) };
  const submission = { format: 'gliderbook-submission', version: 1, assignment: 'a', student, answers: {} };
  expect(() => readSubmission(submission, 's.json')).toThrow(
    'student.id: it has 201 characters, and the limit is 200.',
  );
});
