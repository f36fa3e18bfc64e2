import { expect, test } from 'vitest';
import { redo, undo } from '../../components/lab/model/changing.ts';
import { PatternClipboard } from '../../components/lab/model/clipboard.ts';
import {
  draw,
  erase,
  liftPen,
  moveSelection,
  randomFill,
  select,
  selectAll,
  setEdges,
  setRule,
  turn,
} from '../../components/lab/model/editing.ts';
import { letGo, moveHeldTo, place } from '../../components/lab/model/holding.ts';
import { bringIn, stamp } from '../../components/lab/model/opening.ts';
import { goTo } from '../../components/lab/model/running.ts';
import { UndoHistory } from '../../components/lab/model/undo.ts';
import { fileOf } from '../../src/course/library-file.ts';
import { parseRule } from '../../src/life/rule.ts';
import { soup } from '../../src/life/soup.ts';
import { cellsOf } from '../../src/life/tree/unfold.ts';
import { cellsIn, GLIDER, GLIDER_CELLS, GUN, labWith, R_PENTOMINO } from './lab.ts';

const L = 'x = 3, y = 2\n3o$o!';
const at = (x, y) => ({ x, y });

test('a stroke is one step of Undo, and Redo brings it back', async () => {
  const lab = await labWith(L);
  draw(lab, [at(5, 5)], true);
  draw(lab, [at(6, 5)], true);
  await liftPen(lab);
  await undo(lab);
  expect(cellsIn(lab)).toBe('0,0 1,0 2,0 0,1');
  expect(lab.state.canUndo).toBe(false);
  await redo(lab);
  expect(cellsIn(lab)).toBe('0,0 1,0 2,0 0,1 5,5 6,5');
});

test.each([
  ['turn-90', '0,0 1,0 1,1 1,2'],
  ['flip-x', '0,0 1,0 2,0 2,1'],
  ['flip-y', '0,0 0,1 1,1 2,1'],
])('%s gives %s', async (orientation, cells) => {
  const lab = await labWith(L);
  await turn(lab, orientation);
  expect(cellsIn(lab)).toBe(cells);
});

test('four quarter turns bring a selection of any shape back to its place', async () => {
  const lab = await labWith(L);
  select(lab, at(-1, 0), at(4, 2));
  await Promise.all([0, 1, 2, 3].map(() => turn(lab, 'turn-90')));
  expect(cellsIn(lab)).toBe('0,0 1,0 2,0 0,1');
});

test('moving and erasing touch only the selection', async () => {
  const lab = await labWith(L);
  select(lab, at(2, 1), at(1, 0));
  await moveSelection(lab, -10, 3);
  expect(cellsIn(lab)).toBe('0,0 0,1 -9,3 -8,3');
  await erase(lab);
  expect(cellsIn(lab)).toBe('0,0 0,1');
});

const GLIDER_AND_BLOCK = 'bo4b2o$2bo3b2o$3o!';
const BLOCK_CELLS = '6,0 7,0 6,1 7,1';

async function withGliderOnBlock() {
  const lab = await labWith(GLIDER_AND_BLOCK);
  select(lab, at(0, 0), at(2, 2));
  await moveSelection(lab, 5, 0);
  expect(cellsIn(lab)).toBe('6,0 7,0 6,1 7,1 5,2 6,2 7,2');
  return lab;
}

test.each(['B3/S23', 'B3/S23:T40,40'])(
  'a selection leaves behind the cells that it passes over, in %s',
  async (rule) => {
    const lab = await labWith(`#CXRLE Pos=0,0\nx = 8, y = 3, rule = ${rule}\n${GLIDER_AND_BLOCK}`);
    select(lab, at(0, 0), at(2, 2));
    await Promise.all(Array.from({ length: 12 }, () => moveSelection(lab, 1, 0)));
    expect(cellsIn(lab)).toBe('6,0 7,0 13,0 6,1 7,1 14,1 12,2 13,2 14,2');
  },
);

test.each([
  ['turn-90', '6,0 7,0 6,1 7,1 5,10 5,11 7,11 5,12 6,12'],
  ['flip-y', '6,0 7,0 6,1 7,1 5,10 6,10 7,10 7,11 6,12'],
])('%s over other cells turns only the selection’s own', async (orientation, cells) => {
  const lab = await withGliderOnBlock();
  await turn(lab, orientation);
  await moveSelection(lab, 0, 10);
  expect(cellsIn(lab)).toBe(cells);
});

test('a selection still knows its own cells after Undo, a new rule, a refused move and Reset', async () => {
  const lab = await withGliderOnBlock();
  await moveSelection(lab, 1, 0);
  await undo(lab);
  await setRule(lab, parseRule('B36/S23'));
  await setEdges(lab, 'wrap', 30, 30);
  await moveSelection(lab, 20, 0);
  expect(lab.state.message.text).toMatch(/off the board/);
  await goTo(lab, 3n);
  await goTo(lab, 0n);
  await moveSelection(lab, -5, 0);
  expect(cellsIn(lab)).toBe('1,0 6,0 7,0 2,1 6,1 7,1 0,2 1,2 2,2');
});

test('cutting a selection that lies over other cells takes only its own', async () => {
  const lab = await withGliderOnBlock();
  expect(await new PatternClipboard(lab).copy({ cut: true })).toContain('bo$2bo$3o!');
  expect(cellsIn(lab)).toBe(BLOCK_CELLS);
});

test('a new selection of the same box takes all that is in it', async () => {
  const lab = await withGliderOnBlock();
  select(lab, at(5, 0), at(7, 2));
  await erase(lab);
  expect(cellsIn(lab)).toBe('');
});

test('a paste that was placed over other cells can be moved off them', async () => {
  const lab = await labWith('2o$2o!');
  await bringIn(lab, GLIDER, 'add');
  moveHeldTo(lab, at(0, 0));
  await place(lab);
  await moveSelection(lab, 0, 5);
  expect(cellsIn(lab)).toBe('0,0 1,0 0,1 1,1 1,5 2,6 0,7 1,7 2,7');
});

test('keys that come faster than the moves act on the selection, and on nothing else', async () => {
  const lab = await labWith(GLIDER_AND_BLOCK);
  select(lab, at(0, 0), at(2, 2));
  const moving = moveSelection(lab, 1, 0);
  letGo(lab);
  await moving;
  expect(cellsIn(lab)).toBe('1,0 6,0 7,0 2,1 6,1 7,1 0,2 1,2 2,2');
  select(lab, at(0, 0), at(2, 2));
  await Promise.all([moveSelection(lab, 5, 0), erase(lab)]);
  expect(cellsIn(lab)).toBe(BLOCK_CELLS);
});

test('a selection of 178,957,021 cells can be turned, cut and brought back', async () => {
  const lab = await labWith(GUN);
  await goTo(lab, 2n ** 30n);
  await selectAll(lab);
  await turn(lab, 'turn-90');
  expect(lab.state.sight.population).toBe(178_957_021n);
  const clipboard = new PatternClipboard(lab);
  const text = await clipboard.copy({ cut: true });
  expect(lab.state.message.text).toMatch(/too large for RLE/);
  expect(lab.state.sight.population).toBe(0n);
  await clipboard.paste(text);
  await place(lab);
  expect(lab.state.sight.population).toBe(178_957_021n);
});

test('a copy is RLE, and pasting it puts it in hand to be placed', async () => {
  const lab = await labWith(GLIDER);
  const clipboard = new PatternClipboard(lab);
  await selectAll(lab);
  const text = await clipboard.copy();
  expect(text).toMatch(/x = 3, y = 3, rule = B3\/S23\nbo\$2bo\$3o!/);
  await clipboard.paste(text.replaceAll('\n', '\r\n'));
  moveHeldTo(lab, at(10, 10));
  await place(lab);
  expect(cellsIn(lab)).toBe(`${GLIDER_CELLS} 11,10 12,11 10,12 11,12 12,12`);
});

test("a paste from outside opens, unless that would put the reader's own work aside", async () => {
  const lab = await labWith(GLIDER);
  await bringIn(lab, L);
  expect(cellsIn(lab)).toBe('0,0 1,0 2,0 0,1');
  await turn(lab, 'flip-y');
  await bringIn(lab, R_PENTOMINO);
  expect(cellsIn(lab)).toBe('0,0 0,1 1,1 2,1');
  expect(lab.state.held.piece).toMatchObject({ width: 3n, height: 3n });
});

test('a stamp can be turned in hand, and stays there once placed', async () => {
  const lab = await labWith('x = 1, y = 1\no!');
  await stamp(lab, fileOf({ name: 'blinker', rle: '3o!', rule: 'B3/S23' }));
  await turn(lab, 'turn-90');
  for (const x of [5, 9]) {
    moveHeldTo(lab, at(x, 0));
    await place(lab);
  }
  expect(cellsIn(lab)).toBe('0,0 5,0 9,0 5,1 9,1 5,2 9,2');
});

test('a random fill is the seeded soup of its box, and leaves the rest alone', async () => {
  const lab = await labWith('x = 1, y = 1\no!');
  select(lab, at(3, 4), at(22, 13));
  await randomFill(lab, { seed: 7, density: 0.3 });
  expect(cellsOf(lab.state.work.now.cells)).toEqual([at(0, 0), ...soup({ x: 3, y: 4, width: 20, height: 10 }, 7, 0.3)]);
});

test('a glider comes home round an 8 by 8 torus in 32 generations', async () => {
  const lab = await labWith(GLIDER);
  await setEdges(lab, 'wrap', 8, 8);
  await goTo(lab, 32n);
  expect(cellsIn(lab)).toBe(GLIDER_CELLS);
});

test('no cell is ever lost off a bounded board', async () => {
  const lab = await labWith(GLIDER);
  await setEdges(lab, 'dead', 2, 8);
  expect(lab.state.message.text).toMatch(/3 by 3/);
  await setEdges(lab, 'dead', 8, 8);
  await selectAll(lab);
  await moveSelection(lab, 2, 0);
  expect(lab.state.message.text).toMatch(/off the board/);
  expect(cellsIn(lab)).toBe(GLIDER_CELLS);
  expect(lab.state.sight.population).toBe(5n);
});

test('a paste made for another rule still says what was left out of it', async () => {
  const lab = await labWith(GLIDER);
  await bringIn(lab, 'x = 3, y = 1, rule = B36/S23\n3o!\nx = 1, y = 1\no!', 'add');
  expect(lab.state.message.text).toMatch(/second pattern.*made for B36\/S23/);
});

test.each([
  [2n ** 60n, 100, /past 2\^53/],
  [0n, 3e9, /at most 2,000,000,000/],
])('edges that could not be kept or exported are refused: generation %s, side %s', async (generation, side, cause) => {
  const lab = await labWith(GLIDER);
  await goTo(lab, generation);
  await setEdges(lab, 'wrap', side, side);
  expect(lab.state.work.world.edges.kind).toBe('plane');
  expect(lab.state.message.text).toMatch(cause);
});

test('a new rule runs the cells on screen, and Undo takes it back', async () => {
  const lab = await labWith('x = 2, y = 1\n2o!');
  await setRule(lab, parseRule('B2/S'));
  await goTo(lab, 1n);
  expect(cellsIn(lab)).toBe('0,-1 1,-1 0,1 1,1');
  await Promise.all([undo(lab), undo(lab), goTo(lab, 1n)]);
  expect(cellsIn(lab)).toBe('');
});

test('Undo forgets the oldest past its cap on bytes, but never the latest', () => {
  const momentOf = (id, bytes) => {
    const start = { cells: { leaves: new Uint16Array(bytes / 2), branches: new Uint32Array() } };
    return { work: { id, start, now: start }, selection: null };
  };
  const history = new UndoHistory(1000);
  for (const id of 'abcd') history.record(momentOf(id, 400));
  expect(history.past.map(({ work }) => work.id)).toEqual(['c', 'd']);
  history.record(momentOf('e', 4000));
  expect(history.past.map(({ work }) => work.id)).toEqual(['e']);
});
