import type { AnyNode, Program } from 'acorn';
import MagicString from 'magic-string';
import { type Effects, effectsOf, isPrint } from './effects.ts';
import type { Entry } from './entry.ts';
import { childrenOf, isFunction, loopVariablesIn, propertyName, someNode } from './syntax.ts';
import type { Variable, Variables } from './variables.ts';

/**
 * A script without its extras: its printing, whatever is worked out only to be printed, and whatever its top level
 * does that the function does not need. Every line stays where it was. In
 *
 *     let text = '';
 *     for (const row of board) text += row.join('');
 *     console.log(text);
 *
 * the last line only prints. Without it nothing reads `text`, so the first two go as well.
 *
 * It starts from the function, keeps each statement that changes a variable in use, and goes round again with the
 * variables that those statements read. It cannot see every alias, so a caller must judge the result by running it.
 */
export function withoutExtras(script: string, program: Program, variables: Variables, entry: Entry): string {
  const known = new Map<AnyNode, Effects>();
  const effects = (node: AnyNode): Effects =>
    known.get(node) ?? (known.set(node, effectsOf(node, variables)).get(node) as Effects);
  const changes = (node: AnyNode, used: Set<Variable>): boolean =>
    [...effects(node).writes].some((variable) => used.has(variable) || isBuiltIn(variable));
  const matters = (node: AnyNode, used: Set<Variable>): boolean =>
    effects(node).jumps || effects(node).isUnknown || changes(node, used);

  /** A trial calls the function. Anything else at the top level is needed if it sets up what the function uses. */
  const setsUp = (node: AnyNode, allUsed: Set<Variable>): boolean => {
    // A trial and the function may both count with one global `i`.
    const counters = node.type.startsWith('For') ? loopVariablesIn(node).map((name) => variables.of(name)) : [];
    const used = new Set([...allUsed].filter((variable) => !counters.includes(variable)));
    const isUsedData = (part: AnyNode): boolean => {
      const variable = variables.of(part);
      return variable !== undefined && used.has(variable) && !variable.values.every(isFunction);
    };
    if (node.type === 'VariableDeclarator' && someNode(node.id, isUsedData)) return true;
    if (effects(node).calls.has(entry.name)) return false;
    // A field of the same name may be on an object that only a trial uses.
    const named = new Set([...used].filter(({ name }) => !name.startsWith('.')));
    return changes(node, named) || ((effects(node).isUnknown || changes(node, used)) && someNode(node, isUsedData));
  };

  /** The parts of a node whose values go nowhere but into print. */
  const printedParts = (node: AnyNode, used: Set<Variable>, isPrinted: boolean): readonly AnyNode[] => {
    if (isPrinted && node.type === 'TemplateLiteral') return node.expressions;
    if (isPrinted && node.type === 'BinaryExpression' && node.operator === '+') return [node.left, node.right];
    if (node.type !== 'CallExpression') return [];
    const { callee, arguments: given } = node;
    if (isPrint(node, variables)) return given;
    const [helper, ...others] = variables.of(callee)?.values ?? [];
    const isSpread = given.some(({ type }) => type === 'SpreadElement');
    if (!helper || !isFunction(helper) || others.length > 0 || isSpread || !effects(node).prints) return [];
    return given.filter((_, index) => {
      const parameter = helper.params[index] && variables.of(helper.params[index]);
      return parameter && !used.has(parameter);
    });
  };

  /** The variables in use, and the parts that are left out, when `keeps` says which parts stay. */
  const trace = (keeps: Keeps): { used: Set<Variable>; dropped: AnyNode[]; loops: AnyNode[] } => {
    const used = new Set(entry.uses.map((name) => variables.global(name)));
    let dropped: AnyNode[] = [];
    let loops: AnyNode[] = [];
    const visit = (node: AnyNode, isPrinted = false): void => {
      const declared = functionDeclaredBy(node, variables);
      if (declared && !used.has(declared)) return;
      if (!declared && (isPrinted || isDroppable(node)) && !keeps(node, used, isPrinted)) {
        dropped.push(node);
        return;
      }
      for (const variable of readBy(node, variables)) used.add(variable);
      const unread = node.type === 'ExpressionStatement' ? node.expression : isPrinted && node;
      if (unread && !variables.methods.has('map')) loops.push(...mapIn(unread));
      const printed = printedParts(node, used, isPrinted);
      for (const child of childrenOf(node)) {
        const isParameter = isFunction(node) && child.type === 'Identifier' && child !== node.body;
        if (!isParameter) visit(child, printed.includes(child));
      }
    };
    for (let count = -1; count < used.size; ) {
      [count, dropped, loops] = [used.size, [], []];
      visit(program);
    }
    return { used, dropped, loops };
  };

  const withPrinting = trace((node, used, isPrinted) => isPrinted || effects(node).prints || matters(node, used));
  const outermost = new Set(partsOf(program));
  const { dropped, loops } = trace((node, used, isPrinted) => {
    if (outermost.has(node)) return setsUp(node, used);
    // Code that does nothing at all, such as a loop that never ends, is the function's own, and stays.
    const isForPrinting = isPrinted || effects(node).prints || changes(node, withPrinting.used);
    return matters(node, used) || !isForPrinting;
  });

  const edited = new MagicString(script);
  for (const { type, start, end } of dropped) {
    const standIn = type === 'VariableDeclarator' ? `$unused${start} = 0` : type.endsWith('Statement') ? ';' : '0';
    edited.overwrite(start, end, standIn + script.slice(start, end).replace(/[^\n]/g, ''));
  }
  for (const { start, end } of loops) edited.overwrite(start, end, 'forEach');
  return edited.toString();
}

function readBy(node: AnyNode, variables: Variables): Variable[] {
  const parts = node.type === 'ObjectPattern' ? node.properties : 'key' in node ? [] : [node];
  return parts.flatMap((part) => variables.of(part) ?? variables.fieldOf(part) ?? []);
}

/** The `map` in `items.map(…)`. If nothing reads its result it is only a loop, and the array that it makes no copy. */
function mapIn(node: AnyNode): AnyNode[] {
  const callee = node.type === 'CallExpression' ? node.callee : undefined;
  return callee?.type === 'MemberExpression' && propertyName(callee) === 'map' ? [callee.property] : [];
}

type Keeps = (node: AnyNode, used: Set<Variable>, isPrinted: boolean) => boolean;

/** Such as `Array`, whose prototype code may add to. Exports are needed only if the function is found through them. */
function isBuiltIn({ name, scope, values }: Variable): boolean {
  return scope.type === 'Program' && values.length === 0 && /^([A-Z]|globalThis$)/.test(name);
}

/** Text may be added to inside an expression too. A block is left to its statements, since a function or a `try` cannot do without its braces. */
function isDroppable(node: AnyNode): boolean {
  if (node.type === 'VariableDeclarator') return Boolean(node.init);
  if (node.type === 'ExpressionStatement') return !node.directive;
  if (node.type === 'AssignmentExpression') return node.operator === '+=';
  if (node.type === 'CallExpression') return propertyName(node.callee) === 'push';
  return node.type.endsWith('Statement') && node.type !== 'EmptyStatement' && node.type !== 'BlockStatement';
}

function functionDeclaredBy(node: AnyNode, variables: Variables): Variable | undefined {
  const declares =
    node.type === 'FunctionDeclaration' ||
    node.type === 'ClassDeclaration' ||
    (node.type === 'VariableDeclarator' && node.init && isFunction(node.init));
  return declares && node.id ? variables.of(node.id) : undefined;
}

/** The statements of the top level, and of bare blocks there, with each declared name by itself. */
function partsOf(node: AnyNode): AnyNode[] {
  const isList = node.type === 'Program' || node.type === 'BlockStatement' || node.type === 'VariableDeclaration';
  return isList ? childrenOf(node).flatMap(partsOf) : [node];
}
