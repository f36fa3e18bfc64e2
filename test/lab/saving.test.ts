import { expect, test } from 'vitest';
import { redo, rename, undo } from '../../components/lab/model/changing.ts';
import { PatternClipboard } from '../../components/lab/model/clipboard.ts';
import {
  draw,
  erase,
  liftPen,
  moveSelection,
  randomFill,
  select,
  setEdges,
} from '../../components/lab/model/editing.ts';
import { letGo } from '../../components/lab/model/holding.ts';
import { openFragment, reopen, wake } from '../../components/lab/model/keeping.ts';
import { bringIn } from '../../components/lab/model/opening.ts';
import { pan } from '../../components/lab/model/outlook.ts';
import { goTo, step } from '../../components/lab/model/running.ts';
import { keepSaving } from '../../components/lab/model/saving.ts';
import { cellsOf } from '../../src/life/tree/unfold.ts';
import { LAB_PATTERN } from '../../src/storage/kinds/lab-pattern.ts';
import { Documents } from '../../src/storage/store/documents.ts';
import { isWork } from '../../src/storage/store/entry.ts';
import { Store } from '../../src/storage/store/store.ts';
import { fakeDatabase, openTab } from '../storage/database.ts';
import { cellsIn, GLIDER, GLIDER_CELLS, GUN, newLab } from './lab.ts';

const at = (x, y) => ({ x, y });
const MINE = `${GLIDER_CELLS} 9,9`;

async function dot(lab, x, y, alive = true) {
  draw(lab, [at(x, y)], alive);
  await liftPen(lab);
}

async function visit(database = fakeDatabase(), options = { welcome: true }) {
  const [lab, patterns] = [newLab(), new Documents(LAB_PATTERN, new Store(database))];
  keepSaving(lab, patterns);
  await wake(lab, patterns, options);
  return { lab, patterns, database };
}

/** Lets each tab store its changes, and then hear of the others'. */
async function catchUp(...tabs) {
  for (const { patterns } of [...tabs, ...tabs]) await patterns.store.flush();
  for (const { patterns } of tabs) await patterns.store.refresh();
  for (const { lab } of tabs) await lab?.perform(null, async () => {});
}

async function reload(tab) {
  await catchUp(tab);
  return visit(tab.database, { welcome: true, id: tab.lab.state.work.id });
}

async function withMyPattern() {
  const tab = await visit();
  await bringIn(tab.lab, GLIDER, 'open');
  await dot(tab.lab, 9, 9);
  return { ...tab, id: tab.lab.state.work.id };
}

/** The earlier versions that something replaced, each as its reason and its generation 0. */
function replacedIn({ patterns, lab }) {
  const { id } = lab.state.work;
  const versions = patterns.entry(id).earlier.filter(({ why }) => why);
  return Promise.all(
    versions.map(async (version) => {
      const cells = cellsOf((await patterns.valueAt(id, version)).start.cells);
      return [version.why, cells.map(({ x, y }) => `${x},${y}`).join(' ')];
    }),
  );
}

test('a reload brings back the cells, the generation and the view, and reads no other pattern', async () => {
  const tab = await withMyPattern();
  await bringIn(tab.lab, GLIDER, 'open');
  await goTo(tab.lab, 4n);
  pan(tab.lab, 3, 4);
  const { lab, patterns } = await reload(tab);
  expect([cellsIn(lab), lab.state.camera]).toEqual(['2,1 3,2 1,3 2,3 3,3', tab.lab.state.camera]);
  await bringIn(lab, GUN, 'open');
  await goTo(lab, 30n);
  expect(patterns.entry(lab.state.work.id).present.summary).toBe('41 cells at generation 30');
  expect(patterns.entry(tab.id).present.body).toBeUndefined();
});

test('a pattern comes back though its view is damaged', async () => {
  const tab = await withMyPattern();
  tab.patterns.setView(tab.id, { camera: null });
  expect(cellsIn((await reload(tab)).lab)).toBe(MINE);
});

test('a link that is opened over kept work can be undone', async () => {
  const tab = await withMyPattern();
  await catchUp(tab);
  const { lab } = await visit(tab.database, { welcome: false });
  await openFragment(lab, 'pattern=dot', [{ id: 'dot', name: 'dot', rle: 'o!', rule: 'B3/S23' }]);
  expect(cellsIn(lab)).toBe('0,0');
  await undo(lab);
  expect(cellsIn(lab)).toBe(MINE);
});

test('Clear starts a new pattern on the same board, and the named one stays', async () => {
  const tab = await withMyPattern();
  await setEdges(tab.lab, 'wrap', 30, 30);
  rename(tab.lab, 'Mine');
  await erase(tab.lab);
  await dot(tab.lab, 1, 1);
  const { lab, patterns } = await reload(tab);
  expect([cellsIn(lab), lab.state.work.world.edges.kind]).toEqual(['1,1', 'wrap']);
  expect(patterns.entries.map(({ present }) => `${present.name}: ${present.summary}`).sort()).toEqual([
    'Mine: 6 cells at generation 0, 30 × 30 torus',
    'Untitled: 1 cell at generation 0, 30 × 30 torus',
  ]);
  await reopen(lab, patterns, tab.id);
  expect(cellsIn(lab)).toBe(MINE);
});

test('a pattern that was only opened and then cleared is in the history of what is drawn next', async () => {
  const tab = await visit();
  await bringIn(tab.lab, GLIDER, 'open');
  await erase(tab.lab);
  await dot(tab.lab, 1, 1);
  expect(await replacedIn(await reload(tab))).toEqual([['Before Clear', GLIDER_CELLS]]);
});

test('neither Undo, Redo nor an edit under way drops a new name', async () => {
  const tab = await withMyPattern();
  rename(tab.lab, 'First');
  await undo(tab.lab);
  expect(tab.lab.state.work.name).toBe('First');
  const redoing = redo(tab.lab);
  rename(tab.lab, 'Second');
  await redoing;
  expect((await reload(tab)).lab.state.work.name).toBe('Second');
});

test.each([
  ['Before erasing a selection', erase],
  ['Before Cut', (lab) => new PatternClipboard(lab).copy({ cut: true })],
  ['Before a random fill', (lab) => randomFill(lab, { seed: 1, density: 0.5 })],
  ['Before rubbing out cells', (lab) => dot(lab, 9, 9, false)],
  ['Before moving over other cells', (lab) => moveSelection(lab, 8, 7)],
  ['Before an edit after a run', (lab) => step(lab).then(() => dot(lab, 20, 20))],
  ['Before Undo', (lab) => undo(lab).then(() => dot(lab, 20, 20))],
])('the version “%s” outlasts a reload', async (why, act) => {
  const tab = await withMyPattern();
  select(tab.lab, at(0, 0), at(2, 2));
  await act(tab.lab);
  expect(await replacedIn(await reload(tab))).toEqual([[why, MINE]]);
});

test('drawing, running and moving keep no version, and a row of fills keeps one', async () => {
  const tab = await withMyPattern();
  await dot(tab.lab, 9, 10);
  await goTo(tab.lab, 8n);
  await goTo(tab.lab, 0n);
  select(tab.lab, at(9, 9), at(10, 10));
  await moveSelection(tab.lab, 1, 0);
  for (const seed of [1, 2, 3]) await randomFill(tab.lab, { seed, density: 0.5 });
  expect(await replacedIn(tab)).toEqual([['Before a random fill', `${GLIDER_CELLS} 10,9 10,10`]]);
});

test('a selection that was dropped is not taken up again by a reload', async () => {
  const tab = await withMyPattern();
  select(tab.lab, at(0, 0), at(2, 2));
  await moveSelection(tab.lab, 1, 0);
  const again = await reload(tab);
  expect(again.lab.state.selection).toEqual({ x: 1n, y: 0n, width: 3n, height: 3n });
  letGo(again.lab);
  expect((await reload(again)).lab.state.selection).toBeNull();
});

test('patterns that were only looked at do not pile up, in one tab or in many', async () => {
  let tab = await withMyPattern();
  const { id } = tab;
  for (let count = 0; count < 5; count++) await bringIn(tab.lab, GUN, 'open');
  expect(tab.patterns.entries).toHaveLength(2);
  for (let count = 0; count < 6; count++) {
    await catchUp(tab);
    tab = await visit(tab.database, { welcome: false });
    await bringIn(tab.lab, GUN, 'open');
  }
  expect(tab.patterns.entries.filter((entry) => !isWork(entry))).toHaveLength(3);
  expect(tab.patterns.entries.filter(isWork)).toMatchObject([{ id }]);
});

test.each([
  ['in turn', catchUp],
  ['at the same moment', async () => {}],
])('two tabs that draw on one pattern %s keep both drawings', async (_, between) => {
  const first = await withMyPattern();
  const second = await reload(first);
  await Promise.all([dot(first.lab, 10, 10), between(first, second).then(() => dot(second.lab, 9, 9, false))]);
  await catchUp(first, second);
  for (const { lab } of [first, second, await reload(first)]) expect(cellsIn(lab)).toBe(`${GLIDER_CELLS} 10,10`);
});

test('neither a run nor Undo takes back what another tab drew', async () => {
  const first = await withMyPattern();
  const second = await reload(first);
  await dot(second.lab, 10, 10);
  await catchUp(second);
  await step(first.lab);
  await catchUp(first, second);
  await undo(first.lab);
  await catchUp(first, second);
  expect(cellsIn(second.lab)).toBe(`${MINE} 10,10`);
});

test('a name from another tab outlasts an edit and an Undo in a tab that had not heard of it', async () => {
  const tab = await withMyPattern();
  await catchUp(tab);
  const myWork = await openTab(LAB_PATTERN, tab.database);
  myWork.rename(tab.id, 'Renamed');
  await myWork.store.flush();
  await dot(tab.lab, 10, 10);
  await catchUp(tab);
  await undo(tab.lab);
  for (const { lab } of [tab, await reload(tab)])
    expect([lab.state.work.name, cellsIn(lab)]).toEqual(['Renamed', MINE]);
});

test('a version that another tab brings back comes onto the board', async () => {
  const tab = await withMyPattern();
  select(tab.lab, at(0, 0), at(2, 2));
  await erase(tab.lab);
  await catchUp(tab);
  const patterns = await openTab(LAB_PATTERN, tab.database);
  await patterns.restore(tab.id);
  await catchUp({ patterns }, tab);
  await dot(tab.lab, 10, 10);
  expect(cellsIn((await reload(tab)).lab)).toBe(`${MINE} 10,10`);
});

test('a deleted pattern is not brought back by a run, but its address offers to', async () => {
  const tab = await withMyPattern();
  tab.patterns.remove(tab.id);
  await step(tab.lab);
  const { lab, patterns } = await reload(tab);
  await reopen(lab, patterns, tab.id);
  expect(lab.state.message).toMatchObject({
    text: '“Pasted pattern” was deleted.',
    action: { label: 'Bring it back' },
  });
});

test('a pattern from a newer release is refused and left alone', async () => {
  const tab = await withMyPattern();
  await catchUp(tab);
  const newer = await openTab({ ...LAB_PATTERN, version: 2 }, tab.database);
  newer.rename(tab.id, 'Later');
  await newer.store.flush();
  const { lab, patterns } = await visit(tab.database);
  await reopen(lab, patterns, tab.id);
  expect(lab.state.message.text).toMatch(/“Later” is damaged, or from a newer/);
  expect(patterns.entry(tab.id).present.format).toBe(2);
});
