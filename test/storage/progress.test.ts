import { expect, test } from 'vitest';
import { mergedProgress } from '../../src/storage/merge-progress.ts';
import { NO_PROGRESS, readProgress, withLessonRead, withSolved } from '../../src/storage/progress.ts';

test('a lesson that is read twice, or an exercise that is solved twice, is listed once', () => {
  expect(['rules', 'conway', 'rules'].reduce(withLessonRead, NO_PROGRESS).read).toEqual(['rules', 'conway']);
  expect(['seven', 'seven'].reduce(withSolved, NO_PROGRESS).solved).toEqual(['seven']);
});

test('progress from another device adds to what is here, and adds nothing the second time', () => {
  const here = { read: ['rules'], solved: ['a'], finds: { boat: [{ x: 1, y: 1 }] }, spentMs: { a: 5, b: 1 } };
  const other = { read: ['conway'], solved: ['b'], finds: { boat: [], tub: [] }, spentMs: { b: 7 } };
  const both = mergedProgress(here, other);
  expect(both).toEqual({
    read: ['rules', 'conway'],
    solved: ['a', 'b'],
    finds: { boat: [{ x: 1, y: 1 }], tub: [] },
    spentMs: { a: 5, b: 7 },
  });
  expect(mergedProgress(both, other)).toEqual(both);
});

test.each([
  [1, null],
  [1, { read: 'rules', practice: {} }],
  [1, { read: [] }],
  [2, {}],
  [2, { read: [], solved: [], finds: { tub: 4 } }],
  [3, NO_PROGRESS],
])('version %i of %j is not taken for progress', (version, data) => {
  expect(() => readProgress({ version, data })).toThrow();
});
