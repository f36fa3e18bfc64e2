import { expect, test } from 'vitest';
import { instrument } from '../../src/build/tracing/instrument.ts';
import { splitSource } from '../../src/site/split-source.ts';

test('a body without braces is followed, and an else keeps to its own if', () => {
  const source = `function sum(list) {
    let total = 0;
    for (const n of list) if (n > 0) total += n; else total--;
    while (total > 4) total -= 2;
    return total;
  }`;
  const seen = [];
  const sum = new Function('$watch', `return ${instrument(source, 'sum', 'sum.ts')}`)((stop, { total }, value) => {
    if (stop.kind === 'statement') seen.push([stop.line, total]);
    return value;
  });
  expect(sum([6, 0])).toBe(3);
  expect(seen.join(' ')).toBe('2,0 3,6 3,5 4,3');
});

test('a statement that cannot be followed is refused, with its file', () => {
  expect(() => instrument('function f(x) { switch (x) {} }', 'f', 'f.ts')).toThrow(/f\.ts: .* "switch \(x\) \{\}"/);
});

test('a listing drops types, imports and doc comments, and keeps other comments', () => {
  const { shown, name, imports } = splitSource(
    "import { a, type B } from './a.ts';\n\n/** Doc. */\nexport function f(x: B): B {\n  return a(x!, 1); // why\n}\n",
  );
  expect([name, imports]).toEqual(['f', [{ names: ['a'], from: './a.ts' }]]);
  expect(shown).toBe('function f(x) {\n  return a(x, 1); // why\n}');
});
