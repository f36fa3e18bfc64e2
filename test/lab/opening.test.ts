import { expect, test, vi } from 'vitest';
import { labAddress } from '../../components/lab/link.ts';
import { randomFill, setEdges, setRule } from '../../components/lab/model/editing.ts';
import { openFragment } from '../../components/lab/model/keeping.ts';
import { bringIn } from '../../components/lab/model/opening.ts';
import { pan, setStepPower, zoom } from '../../components/lab/model/outlook.ts';
import { goTo } from '../../components/lab/model/running.ts';
import { makeLink } from '../../components/lab/model/sharing.ts';
import { parseRule } from '../../src/life/rule.ts';
import { toFragment } from '../../src/storage/share-link.ts';
import { cellsIn, GLIDER, GLIDER_CELLS, GUN, labWith, newLab } from './lab.ts';

const whole = ({ state: { work, camera, stepPower, stepsPerSecond } }) => [
  work.now,
  work.world,
  work.name,
  camera,
  stepPower,
  stepsPerSecond,
];

async function throughLink(lab) {
  const other = newLab();
  await openFragment(other, await makeLink(lab), []);
  return other;
}

test('a link holds the cells, rule, edges, generation, camera and step', async () => {
  const lab = await labWith(`#CXRLE Pos=-70,1000\n${GLIDER}`);
  await setRule(lab, parseRule('B36/S23'));
  await setEdges(lab, 'wrap', 9, 7);
  await goTo(lab, 11n);
  setStepPower(lab, 5);
  zoom(lab, -3);
  pan(lab, 2.5, -4);
  expect(whole(await throughLink(lab))).toEqual(whole(lab));
});

test('a link holds a gun at generation 2^60, and an empty board', async () => {
  for (const text of [GUN, 'x = 1, y = 1\no!']) {
    const lab = await labWith(text);
    await goTo(lab, 2n ** 60n);
    expect(whole(await throughLink(lab))).toEqual(whole(lab));
  }
});

test('a pattern too big for a link is offered as a file', async () => {
  const lab = await labWith(GLIDER);
  await randomFill(lab, { seed: 1, density: 0.5, side: 1200 });
  const deliver = vi.fn();
  expect(await makeLink(lab, deliver)).toBeNull();
  expect(lab.state.message.text).toMatch(/too big for a link/);
  lab.state.message.action.run();
  await lab.perform(null, async () => {});
  expect(deliver.mock.calls[0][0]).toBe('soup-seed-1.mc');
});

test("a page's address for a small pattern opens it in its place and its world", async () => {
  const world = { rule: parseRule('B2/S'), edges: { kind: 'dead', board: { x: 0, y: 0, width: 9, height: 5 } } };
  const lab = newLab();
  await openFragment(lab, labAddress([{ x: 3, y: 2 }], world, { generation: 7n }).split('#')[1], []);
  expect(cellsIn(lab)).toBe('3,2');
  expect(lab.state.work).toMatchObject({ world, now: { generation: 7n } });
});

test.each([
  ['pattern=glidr', /no pattern “glidr”. Did you mean "glider"/],
  [toFragment({ id: 'week-1' }), /holds no pattern/],
  [
    labAddress([{ x: 0, y: 0 }])
      .split('#')[1]
      .slice(0, -3),
    /incomplete or damaged/,
  ],
])('a bad link is refused, and the board stays: %s', async (fragment, message) => {
  const lab = await labWith(GLIDER);
  await openFragment(lab, fragment, [{ id: 'glider' }]);
  expect(lab.state.message.text).toMatch(message);
  expect(cellsIn(lab)).toBe(GLIDER_CELLS);
});

test('text that is not a pattern is refused with its line, and the board stays', async () => {
  const lab = await labWith(GLIDER);
  await bringIn(lab, 'x = 3, y = 3\nbo$\n2b?o!');
  expect(lab.state.message).toMatchObject({ wrong: true, text: expect.stringMatching(/line 3.*"\?"/i) });
  expect(cellsIn(lab)).toBe(GLIDER_CELLS);
});

test("a file's coordinates are kept, and the camera goes to them", async () => {
  const lab = await labWith(`#CXRLE Pos=5000000,-7000000\n${GLIDER}`);
  expect(cellsIn(lab)).toMatch(/^5000001,-7000000 /);
  expect(lab.state.sight.pixels.filter(Boolean)).toHaveLength(5);
});
