import { Lab } from '../../components/lab/model/lab.ts';
import { bringIn } from '../../components/lab/model/opening.ts';
import { LabRunner } from '../../components/lab/workers/engine.ts';
import { jobs } from '../../components/lab/workers/jobs.ts';
import { cellsOf } from '../../src/life/tree/unfold.ts';

/** Stands in for a worker: its calls are asynchronous, and ending it loses all that it held. */
function worker(make) {
  let api = make();
  const waiting = new Set();
  const run = (job) =>
    new Promise((resolve, reject) => {
      waiting.add(reject);
      const call =
        (name) =>
        async (...args) =>
          (run.instead[name] ?? api[name]).apply(api, args);
      job(new Proxy({}, { get: (_, name) => call(name) })).then(resolve, reject);
    });
  /** Methods to call in place of the worker's own. */
  run.instead = {};
  run.end = () => {
    api = make();
    for (const reject of waiting) reject(new Error('Ended.'));
  };
  return run;
}

export function newLab({ maxBytes = 2 ** 28, clock = () => new Promise(() => {}) } = {}) {
  return new Lab({ engine: worker(() => new LabRunner()), jobs: worker(() => jobs), clock, maxBytes });
}

export async function labWith(text, options) {
  const lab = newLab(options);
  await bringIn(lab, text, 'open');
  return lab;
}

/** The live cells, as "x,y" in reading order. */
export const cellsIn = (lab) =>
  cellsOf(lab.state.work.now.cells)
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');

export const until = (lab, holds) =>
  new Promise((resolve) => lab.subscribe(() => holds(lab.state) && resolve(undefined)));

export const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!';
export const GLIDER_CELLS = '1,0 2,1 0,2 1,2 2,2';
export const R_PENTOMINO = 'x = 3, y = 3\nb2o$2o$bo!';
export const GUN =
  'x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!';
