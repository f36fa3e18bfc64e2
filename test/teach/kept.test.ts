import { describe, expect, test } from 'vitest';
import { noDecisions } from '../../src/gradebook/decisions.ts';
import { BLANK_DRAFT, draftOfFile, isFileOutdated, pendingRetitle, withCorrection } from '../../src/storage/draft.ts';
import { DRAFT } from '../../src/storage/kinds/draft.ts';
import { MARKS } from '../../src/storage/kinds/marks.ts';
import { openTab } from '../storage/database.ts';

const file = { version: 1, id: 'week-1', title: 'Week 1', exercises: [{ use: 'a' }, { use: 'b' }] };

describe('a kept assignment', () => {
  test('a duplicate has a new id and has not been handed out, and a renamed one is in question', async () => {
    const drafts = await openTab(DRAFT);
    const id = drafts.create({ ...draftOfFile(file), sharedAs: 'v1.x' });
    const copy = drafts.get(drafts.duplicate(id));
    expect(copy.file.id).toMatch(/^week-1-x\d{5}$/);
    expect([copy.sharedAs, pendingRetitle(copy)]).toEqual([undefined, undefined]);
    drafts.rename(id, 'Week 2');
    expect(pendingRetitle(drafts.get(id))).toEqual(file);
  });

  test('a finished one from the first release is taken to be in use, and a new one is not', () => {
    const old = DRAFT.read({ file, idIsSettled: true }, 1);
    expect(pendingRetitle(DRAFT.renamed(old, 'Week 2'))).toEqual(file);
    expect([old, { ...old, file: { ...file, exercises: [{ use: 'a' }] } }].map(isFileOutdated)).toEqual([false, true]);
    expect(pendingRetitle(DRAFT.renamed(DRAFT.read({ ...BLANK_DRAFT, file }, 1), 'Week 2'))).toBeUndefined();
  });

  test('what is not a draft is refused, so that it is left alone', () => {
    for (const data of [undefined, {}, { file: { ...file, title: 3 } }, { file: { ...file, exercises: [null] } }])
      expect(() => DRAFT.read(data, 1)).toThrow();
  });

  test('a correction changes that exercise alone, and puts the file out of date', () => {
    const edited = { ...file, instructions: 'New.', exercises: [{ use: 'b', feedback: 'withheld' }, { use: 'a' }] };
    const after = { ...file, exercises: [{ use: 'a', points: 3 }, { use: 'b' }] };
    const draft = withCorrection({ ...BLANK_DRAFT, file: edited }, file, after);
    expect(draft.file).toEqual({ ...edited, exercises: [edited.exercises[0], after.exercises[0]] });
    expect(isFileOutdated(draft)).toBe(true);
  });
});

describe('decisions from a backup', () => {
  const kept = (fields) => MARKS.read({ ...noDecisions('week-1'), ...fields }, 1);
  const mark = (student, score) => ({ student, exercise: 'a', answer: '0', score, outOf: 2, comment: '' });
  const backup = kept({ marks: [mark('s1', 0), mark('s2', 2)], dropped: ['b'] });

  test('they add marks for other answers, change none, and drop no exercise', () => {
    const merged = MARKS.merged(kept({ marks: [mark('s1', 1)] }), backup);
    expect(merged).toEqual(kept({ marks: [mark('s1', 1), mark('s2', 2)] }));
    expect(MARKS.merged(merged, backup)).toBe(merged);
  });

  test('where nothing has been decided, they come whole', () => {
    expect(MARKS.merged(kept({}), backup)).toEqual(backup);
  });
});
