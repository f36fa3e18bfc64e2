import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NotebookEditor } from '../../components/notebook/editor.ts';
import { storeOf } from '../../components/notebook/notebook-store.ts';
import { edited } from '../../src/notebook/edits.ts';
import { isFresh, Runs, runnable } from '../../src/notebook/runs.ts';
import { NOTEBOOK, upToDate } from '../../src/storage/kinds/notebook.ts';
import { sandbox, textsOf } from '../sandbox/running.ts';
import { fakeDatabase, openTab } from '../storage/database.ts';

const notebookOf = (...texts) => ({
  title: '',
  cells: texts.map((text, i) => ({ id: 'abcdefgh'[i], kind: 'code', text })),
});
const typed = (notebook, id, text) => edited(notebook, { kind: 'set', id, fields: { text } });
const textsIn = ({ cells }) => cells.map(({ text }) => text);
const freshIn = (runs, notebook) =>
  [...runs.state.outcomes].flatMap(([id, outcome]) => (isFresh(outcome, runnable(notebook)) ? id : [])).join('');

test('an edit makes its cell and those below stale, and taking it back makes them fresh', async () => {
  const [runs, notebook] = [new Runs(sandbox), notebookOf('const n = 2', 'n + 1', 'n * 5')];
  await runs.run(notebook);
  expect([...runs.state.outcomes.values()].map(textsOf)).toEqual([[], ['3'], ['10']]);
  expect(freshIn(runs, typed(notebook, 'b', 'n'))).toBe('a');
  expect(freshIn(runs, typed(typed(notebook, 'b', 'n'), 'b', 'n + 1'))).toBe('abc');
  expect(freshIn(runs, edited(notebook, { kind: 'move', id: 'c', index: 1 }))).toBe('a');
  expect(freshIn(runs, edited(notebook, { kind: 'remove', id: 'a' }))).toBe('');
  const cell = { id: 'p', kind: 'prose', text: 'Words' };
  expect(freshIn(runs, edited(notebook, { kind: 'insert', cell, index: 0 }))).toBe('abc');
});

test('a run remembers nothing of the last, nor of a deleted cell', async () => {
  const [runs, notebook] = [new Runs(sandbox), notebookOf('const list = []', 'list.push(1)')];
  await runs.run(notebook);
  await runs.run(notebook, () => true);
  expect(textsOf(runs.state.outcomes.get('b'))).toEqual(['1']);
  await runs.run(edited(notebook, { kind: 'remove', id: 'a' }));
  expect(runs.state.outcomes.get('b').fault.message).toContain('list');
});

test('a run that is overtaken leaves no trace', async () => {
  const runs = new Runs(sandbox);
  await Promise.all([runs.run(notebookOf('1')), runs.run(notebookOf('2'))]);
  expect(textsOf(runs.state.outcomes.get('a'))).toEqual(['2']);
  expect(runs.state.waiting).toEqual([]);
});

test('a flood that is spread over many cells is stopped', async () => {
  const runs = new Runs(sandbox);
  await runs.run(notebookOf(...Array(8).fill('for (let i = 0; i < 40; i++) show([[1]])')));
  expect([...runs.state.outcomes.values()].map(({ outputs }) => outputs.length)).toEqual([40, 40, 40, 40, 40, 0]);
  expect(runs.state.outcomes.get('f').fault.message).toContain('200 figures');
});

async function openEditor(notebook, database = fakeDatabase(), original = undefined) {
  const notebooks = await openTab(NOTEBOOK, database);
  if (!original && !notebooks.get('k')) notebooks.update('k', () => ({ notebook }));
  const store = storeOf(notebooks, { key: 'k', notebook, original });
  const editor = new NotebookEditor(store, new Runs({ run: async () => [] }));
  const add = (kind, index = 0) => {
    editor.add(kind, index, 'cell');
    return editor.state.selection.id;
  };
  /** The earlier versions, as a page that opens now finds them. */
  const kept = async () => {
    await notebooks.store.flush();
    const later = await openTab(NOTEBOOK, database);
    const read = async (version) => ({ why: version.why, ...(await later.valueAt('k', version)).notebook });
    return Promise.all(later.entry('k').earlier.map(read));
  };
  return { editor, add, kept, read: store.read, store: notebooks.store };
}

async function twoTabs(notebook) {
  const database = fakeDatabase();
  const left = await openEditor(notebook, database);
  await left.store.flush();
  const right = await openEditor(notebook, database);
  const sync = async () => {
    for (const { store } of [left, right]) await store.flush();
    for (const { store } of [left, right]) await store.refresh();
  };
  return { left, right, sync, database };
}

test('undo takes back adding, moving and deleting, and keeps what was typed since', async () => {
  const { editor, add, read } = await openEditor(notebookOf('one', 'two', 'three'));
  editor.remove('b');
  editor.move('c', -1);
  editor.type(add('code', 1), { text: 'four' });
  editor.type('a', { text: 'ONE' });
  for (let step = 0; step < 3; step++) editor.travel('undoable');
  expect(textsIn(read())).toEqual(['ONE', 'two', 'three']);
  for (let step = 0; step < 3; step++) editor.travel('redoable');
  expect(textsIn(read())).toEqual(['three', 'four', 'ONE']);
});

test('a cell that Undo took away with its text can be redone after other changes, and is kept', async () => {
  const { editor, add, read, kept } = await openEditor(notebookOf('one'));
  editor.type(add('code', 1), { text: 'mine' });
  editor.travel('undoable');
  add('code', 1);
  expect((await kept()).map((each) => [each.why, textsIn(each)])).toEqual([
    ['Before undoing adding cell 2', ['one', 'mine']],
  ]);
  editor.travel('redoable');
  expect(textsIn(read())).toEqual(['one', 'mine', '']);
});

test('no mix of commands, Undo and Redo loses the last text of any cell', async () => {
  const commands = ['add', 'type', 'type', 'remove', 'move', 'convert', 'original', 'undo', 'undo', 'redo'];
  const steps = fc.array(fc.tuple(fc.constantFrom(...commands), fc.nat(5)), { minLength: 10, maxLength: 20 });
  const property = fc.asyncProperty(steps, async (script) => {
    const original = notebookOf('one', 'two');
    const { editor, add, read, kept } = await openEditor(original, fakeDatabase(), original);
    const typedTexts = new Set(['first']);
    editor.type('a', { text: 'first' });
    for (const [serial, [command, place]] of script.entries()) {
      const cell = read().cells[place % read().cells.length];
      if (command === 'add') add('code', place);
      else if (command === 'original') editor.restore(original, 'the original');
      else if (command === 'undo') editor.travel('undoable');
      else if (command === 'redo') editor.travel('redoable');
      else if (!cell) continue;
      else if (command === 'remove') editor.remove(cell.id);
      else if (command === 'move') editor.move(cell.id, 1);
      else if (command === 'convert') editor.convert(cell.id, 'prose');
      else {
        typedTexts.delete(cell.text);
        typedTexts.add(`text ${serial}`);
        editor.type(cell.id, { text: `text ${serial}` });
      }
    }
    expect([read(), ...(await kept())].flatMap(textsIn)).toEqual(expect.arrayContaining([...typedTexts]));
  });
  await fc.assert(property, { seed: 1970, numRuns: 200 });
});

test('a drawing is kept when it is cleared or undone, once for a run of Undo, and not for each stroke', async () => {
  const { editor, add, kept } = await openEditor(notebookOf());
  const id = add('board');
  for (const picture of ['O..', 'OO.', 'OOO', 'O.O']) editor.draw(id, picture, 'drawing');
  editor.adjust(id, { picture: '...' }, 'clearing');
  for (const picture of ['.O.', '.OO']) editor.draw(id, picture, 'drawing');
  for (let step = 0; step < 2; step++) editor.travel('undoable');
  expect((await kept()).map(({ cells }) => cells[0].picture)).toEqual(['.OO', 'O.O']);
});

test('a slider that was set is kept when its adding is undone, and blank cells keep nothing', async () => {
  const { editor, add, kept } = await openEditor(notebookOf());
  for (const kind of ['code', 'prose', 'board', 'slider']) editor.remove(add(kind));
  editor.adjust(add('slider'), { value: 42 });
  editor.travel('undoable');
  expect((await kept()).map(({ cells }) => cells[0].value)).toEqual([42]);
});

test('cells that are deleted one after another take one earlier version', async () => {
  const { editor, kept } = await openEditor(notebookOf('one', 'two', 'three'));
  for (const id of 'abc') editor.remove(id);
  expect((await kept()).map(textsIn)).toEqual([['one', 'two', 'three']]);
});

test('two tabs that edit different cells keep both edits, even when one found the store full', async () => {
  const { left, right, sync, database } = await twoTabs(notebookOf('one', 'two'));
  database.full = true;
  left.editor.type('a', { text: 'left' });
  expect(await left.store.flush()).toBe(false);
  database.full = false;
  right.editor.type('b', { text: 'right' });
  await right.store.flush();
  await sync();
  expect([left, right].map(({ read }) => textsIn(read()))).toEqual(Array(2).fill(['left', 'right']));
});

test('a cell that one tab types in as another deletes it stays', async () => {
  const { left, right, sync } = await twoTabs(notebookOf('one', 'two'));
  left.editor.remove('a');
  right.editor.type('a', { text: 'mine' });
  await sync();
  expect(textsIn(left.read())).toEqual(['mine', 'two']);
});

test('Undo in one tab leaves alone what another has typed or drawn', async () => {
  const { left, right, sync } = await twoTabs(notebookOf('one', 'two'));
  left.editor.move('a', 1);
  const [code, board] = [left.add('code', 2), left.add('board', 3)];
  left.editor.draw(board, 'O.', 'drawing');
  await sync();
  right.editor.type(code, { text: 'theirs' });
  right.editor.draw(board, 'OO', 'drawing');
  await sync();
  for (let step = 0; step < 4; step++) left.editor.travel('undoable');
  expect(left.read().cells.map(({ text, picture }) => text ?? picture)).toEqual(['one', 'two', 'theirs', 'OO']);
});

test('a starter’s newer version replaces a copy only if the reader has changed nothing in it', () => {
  const [original, newer] = [notebookOf('old'), notebookOf('new')];
  expect(textsIn(upToDate({ notebook: notebookOf('old'), original }, newer).notebook)).toEqual(['new']);
  expect(textsIn(upToDate({ notebook: notebookOf('mine'), original }, newer).notebook)).toEqual(['mine']);
});
