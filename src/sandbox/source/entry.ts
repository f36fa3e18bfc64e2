import type { AnyNode, Program } from 'acorn';
import { baseOf, isFunction, propertyName, someNode } from './syntax.ts';
import type { Variable, Variables } from './variables.ts';

/** The way to a script's function from outside it. */
export interface Entry {
  readonly name: string;
  /** JavaScript that gives the function, if there is one, once the script has run. */
  readonly expression: string;
  /** The top-level names that the expression reads. */
  readonly uses: readonly string[];
}

const FIND = `(name, holders, exported) => {
  for (const holder of [...holders, ...exported, globalThis]) {
    if (typeof holder?.prototype?.[name] === 'function') return (...given) => new holder()[name](...given);
    if (typeof holder?.[name] === 'function') return holder[name].bind(holder);
  }
  const holder = holders.find((each) => typeof each === 'function');
  return holder ? (...given) => new holder()[name](...given) : exported.find((value) => typeof value === 'function');
}`;

/** The function is declared by its name, or is exported, or is a method. A class is made afresh for each call. */
export function entryOf(name: string, program: Program, variables: Variables): Entry {
  if (variables.global(name).values.length > 0) return { name, expression: name, uses: [name] };
  const declaresIt = (value: AnyNode): boolean =>
    /^(Class|Object)/.test(value.type) && someNode(value, (node) => 'key' in node && propertyName(node) === name);
  const isGivenIt = (variable: Variable): boolean =>
    someNode(
      program,
      (node) =>
        node.type === 'AssignmentExpression' &&
        propertyName(node.left) === name &&
        variables.of(baseOf(node.left)) === variable,
    );
  const holders = variables
    .globals()
    .filter((variable) => variable.values.some(declaresIt) || isGivenIt(variable))
    .map((variable) => variable.name);
  const expression = `(${FIND})('${name}', [${holders}], [exports.default, module.exports])`;
  return { name, expression, uses: [...holders, 'module', 'exports'] };
}

/** The functions of the top level, and the methods. */
export function functionNames(variables: Variables): string[] {
  const declared = variables.globals().filter(({ values }) => values.some(isFunction));
  const methods = [...variables.methods.keys()].filter((name) => name !== 'constructor');
  return [...new Set([...declared.map(({ name }) => name), ...methods])];
}
