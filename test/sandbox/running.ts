import { afterAll, expect } from 'vitest';
import { nodeSandbox } from '../../src/build/node-sandbox.ts';
import { catalogueEntries } from '../../src/course/pattern-schema.ts';
import { readLibrary } from '../../src/course/read-course.ts';

export const library = readLibrary('content');
export const sandbox = nodeSandbox({ library, catalogue: catalogueEntries(library) });
afterAll(() => sandbox.dispose());

export async function runOne(code, options = {}) {
  return (await sandbox.run([{ id: 'only', code }], options))[0];
}

export async function shownBy(code) {
  const { outputs, fault } = await runOne(code);
  expect(fault).toBeUndefined();
  return outputs;
}

export const textsOf = ({ outputs }) => outputs.map(({ text }) => text);

/** The value of an expression, with the Life API to hand. */
export async function valueIn(expression) {
  const request = { code: `const f = () => (${expression})`, name: 'f', cases: [[]], workLimit: 1e9, life: true };
  const { calls, fault } = await sandbox.call(request);
  expect(fault ?? calls[0].fault).toBeUndefined();
  return calls[0].returned;
}
