import { expect, test } from 'vitest';
import { doubtAbout } from '../../components/teach/mark/model/doubt.ts';
import { noDecisions } from '../../src/gradebook/decisions.ts';
import { keyOf } from '../../src/gradebook/marking/answer-key.ts';

const withKey = (choice) => ({
  version: 1,
  id: 'week-1',
  title: 'Week 1',
  exercises: [{ use: 'other' }, { id: 'pick', kind: 'choice', options: ['a', 'b', 'c'], solution: { choice } }],
});
const [FIRST, SECOND, THIRD] = [0, 1, 2].map(withKey);
const under = (...files) => ({ ...noDecisions('week-1'), keys: files.map(keyOf) });

test('the version last marked with is not in doubt, even beside an older draft', () => {
  expect(doubtAbout(FIRST, under(), [FIRST])).toBeUndefined();
  expect(doubtAbout(SECOND, under(FIRST, SECOND), [FIRST])).toBeUndefined();
});

test('a file from before a correction is outdated, and only the corrected draft is offered for it', () => {
  expect(doubtAbout(FIRST, under(FIRST, SECOND), [THIRD, SECOND])).toEqual({
    kind: 'outdated',
    exercises: ['pick'],
    other: SECOND,
  });
});

test('a version never seen is in doubt, whether it is the file or a draft', () => {
  expect(doubtAbout(SECOND, under(FIRST), [])).toEqual({ kind: 'changed', exercises: ['pick'] });
  for (const decisions of [under(), under(FIRST)])
    expect(doubtAbout(FIRST, decisions, [SECOND])).toEqual({ kind: 'draft', exercises: ['pick'], other: SECOND });
});

test('another title is asked about first', () => {
  expect(doubtAbout({ ...SECOND, title: 'Week 2' }, under(FIRST), [])).toEqual({
    kind: 'retitled',
    formerTitle: 'Week 1',
  });
});
