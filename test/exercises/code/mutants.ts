import { parse } from 'acorn';
import { transform } from 'sucrase';

const OPERATORS = [
  ['<', '<=', '>', '>=', '===', '!=='],
  ['+', '-', '*', '%'],
  ['&', '|', '^'],
  ['<<', '>>'],
  ['&&', '||', '??'],
  ['=', '+=', '-=', '|=', '^='],
  ['++', '--'],
];

export const scriptOf = (code) => transform(code, { transforms: ['typescript'], disableESTransforms: true }).code;

function nodesIn(node) {
  const children = Object.values(node).flatMap((value) => [value].flat().filter((each) => each?.type));
  return [node, ...children.flatMap(nodesIn)];
}

/** Every way to make one slip in some code: each is the place, and the text that takes it. */
function slipsIn(script) {
  const nodes = nodesIn(parse(script, { ecmaVersion: 'latest' }));
  const textOf = ({ start, end }) => script.slice(start, end);
  const declared = nodes.flatMap((node) => node.params ?? (node.type === 'VariableDeclarator' ? nodesIn(node.id) : []));
  const names = [...new Set(declared.filter(({ type }) => type === 'Identifier').map(textOf))];
  const textsFor = (node) => {
    const text = textOf(node);
    const kin = OPERATORS.find((group) => group.includes(node.operator)) ?? [];
    if (node.left && node.operator) {
      const [left, right] = [node.left, node.right].map(textOf);
      const isCount = /count$/.test(left) && node.operator.length < 4 && /[<>]|===/.test(node.operator);
      // Another rule: one more count of neighbours is let in, or shut out.
      const rules = [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((n) => [
        `(${text} || ${left} === ${n})`,
        `(${text} && ${left} !== ${n})`,
      ]);
      const side = node.type === 'AssignmentExpression' ? left : `(${left})`;
      return [
        ...kin.filter((operator) => operator !== node.operator).map((operator) => `(${side} ${operator} (${right}))`),
        `(${left})`,
        `(${right})`,
        ...(isCount ? rules : []),
      ];
    }
    if (node.type === 'UpdateExpression')
      return kin.flatMap((op) => [op + textOf(node.argument), textOf(node.argument) + op]);
    if (node.type === 'UnaryExpression') return [textOf(node.argument)];
    if (typeof node.value === 'number') return [node.value - 1, node.value + 1, 0].map((n) => `(${n})`);
    if (typeof node.value === 'string')
      return [node.value.slice(1), node.value.slice(0, -1), `${node.value} `, '1', '8'].map((each) =>
        JSON.stringify(each),
      );
    if (node.type === 'Identifier' && names.includes(text) && !declared.includes(node)) {
      // What a reader that keeps too few digits, or a stepper that packs too tightly, would see.
      return [...names, `(${text} % 10)`, `(${text} % 100)`, `(${text} & 0xffff)`, `Math.abs(${text})`];
    }
    if (node.type === 'BreakStatement' || node.type === 'ContinueStatement') return [';', 'break;', 'continue;'];
    return /^(Expression|If|For|ForOf)Statement$/.test(node.type) ? [';'] : [];
  };
  return nodes.flatMap((node) => textsFor(node).map((text) => ({ start: node.start, end: node.end, text })));
}

/** All the mutants with one slip, and some seeded ones with two. */
export function mutantsOf(code, random, doubles) {
  const script = scriptOf(code);
  const slips = slipsIn(script);
  const apply = (source, { start, end, text }) => source.slice(0, start) + text + source.slice(end);
  const pick = () => slips[Math.floor(random() * slips.length)];
  const pairs = Array.from({ length: doubles }, () => [pick(), pick()].sort((a, b) => b.start - a.start));
  const apart = pairs.filter(([late, early]) => early.end <= late.start);
  return [
    ...new Set([...slips.map((slip) => apply(script, slip)), ...apart.map((pair) => pair.reduce(apply, script))]),
  ];
}

/** A mutant as a function of this process, which is many times quicker than the sandbox. An endless loop throws. */
export function functionOf(script, name) {
  let loops = [];
  try {
    loops = nodesIn(parse(script, { ecmaVersion: 'latest' })).filter(({ type }) => /^For|^While/.test(type));
  } catch {
    return undefined;
  }
  const starts = loops.map(({ body }) => body.start).sort((a, b) => b - a);
  const guarded = starts.reduce(
    (text, at) => `${text.slice(0, at)} if (--$turns < 0) throw 0; else ${text.slice(at)}`,
    script,
  );
  const load = new Function('$turns', `'use strict'; ${guarded}; return ${name}`);
  return (given, turns) => load(turns)(...given);
}
