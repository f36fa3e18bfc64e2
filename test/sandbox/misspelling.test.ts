import { expect, test } from 'vitest';
import { runOne, sandbox, shownBy } from './running.ts';

const GLIDER = "Life.pattern('glider')";

test.each([
  [`${GLIDER}.populaton`, 'A pattern has no "populaton". Did you mean "population"?'],
  [`${GLIDER}.to_cells()`, 'Did you mean "toCells"?'],
  [`${GLIDER}.setp(4)`, 'Did you mean "step"?'],
  [`${GLIDER}.length`, 'It has population, generation'],
  [`${GLIDER}.identify().peroid`, 'Did you mean "period"?'],
  [`${GLIDER}.bounds.widht`, 'Did you mean "width"?'],
  ["life.pattern('glider')", 'Did you mean "Life"?'],
  ["Life.patern('glider')", 'Life has no "patern". Did you mean "pattern"?'],
  ['const history = [1]; histroy.length', 'Did you mean "history"?'],
  ['for (let at = 0; at < [1].lenght; at++);', 'Did you mean "length"?'],
  ['Math.pi', 'Did you mean "PI"?'],
  ['Math.flor(1.5)', 'Did you mean "floor"?'],
  ['[1].psuh(2)', 'Did you mean "push"?'],
  ['"a".toUppercase()', 'Did you mean "toUpperCase"?'],
])('%s gets a suggestion, at its line', async (code, words) => {
  const { fault } = await runOne(`\n${code}`);
  expect(fault).toMatchObject({ kind: 'error', line: 2, message: expect.stringContaining(words) });
});

test('a name that a failed cell would have made is not taken for a slip', async () => {
  const cells = ['const life = nothing();', 'life'].map((code) => ({ id: code, code }));
  const [, { fault }] = await sandbox.run(cells, { carryOn: true });
  expect(fault.message).toMatch(/A cell above would have made it, but did not finish.$/);
});

test('a field that does not apply is still undefined, and results are still plain data', async () => {
  const code = `const found = ${GLIDER}.identify();
    console.log(found.lifespan, found.colour, JSON.stringify(${GLIDER}.bounds), found instanceof Object, { ...found }.period);
    console.log(${GLIDER}.bounds);
    found`;
  const [line, box, table] = await shownBy(code);
  expect(line.text).toBe('undefined undefined {"x":0,"y":0,"width":3,"height":3} true 4');
  expect(box.text).toBe('{ x: 0, y: 0, width: 3, height: 3 }');
  expect(table.kind).toBe('table');
});
