import type { AnyNode, CallExpression, NewExpression } from 'acorn';
import { baseOf, childrenOf, isFunction, isInside, propertyName, someNode, targetsOf } from './syntax.ts';
import type { Variable, Variables } from './variables.ts';

/** What running a piece of code may do that can be seen outside it, through the functions that it calls too. */
export interface Effects {
  /** The variables that it assigns to, or whose items it changes. */
  readonly writes: Set<Variable>;
  /** The names in what it calls: `a` and `b` for `a.b()`. */
  readonly calls: Set<string>;
  prints: boolean;
  /** It returns, throws, or leaves a loop that is round it. */
  jumps: boolean;
  /** It changes an object that may have other names, or calls a function that cannot be found. */
  isUnknown: boolean;
}

const PRINTER = /^(console|process|show|plot|print|alert)$/;
const CHANGES_ITS_OBJECT =
  /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|set|add|delete|clear|next|exec)$/;
const CHANGES_ITS_ARGUMENT = /^(assign|defineProperty|defineProperties|setPrototypeOf)$/;
const MAKES_AN_OBJECT = /^(Array|structuredClone|from|of|parse|map|filter|slice|concat|split|flat|flatMap|to[A-Z]\w+)$/;
const NEW_VALUE = /^(ArrayExpression|ObjectExpression|NewExpression|Literal|TemplateLiteral)$/;
const LOOP = /^(For\w*|While|DoWhile)Statement$/;

export function isPrint(node: AnyNode, variables: Variables): node is CallExpression {
  return node.type === 'CallExpression' && isPrinter(node.callee, variables);
}

/** Such as `console.log`, or a variable that stands for it. */
function isPrinter(value: AnyNode, variables: Variables): boolean {
  const isBuiltIn = (name: AnyNode): boolean => {
    const variable = variables.of(name);
    return variable !== undefined && variable.values.length === 0 && PRINTER.test(variable.name);
  };
  const isAlias = (each: AnyNode): boolean => !isFunction(each) && someNode(each, isBuiltIn);
  return isBuiltIn(baseOf(value)) || (variables.of(value)?.values.some(isAlias) ?? false);
}

export function effectsOf(root: AnyNode, variables: Variables): Effects {
  const effects: Effects = { writes: new Set(), calls: new Set(), prints: false, jumps: false, isUnknown: false };
  const entered = new Set<AnyNode>();
  const followed = new Set<AnyNode>();
  /** What each parameter stands for in the call that is being followed, and the frame that this was written in. */
  const passed = new Map<Variable | undefined, readonly [value: AnyNode, frame: AnyNode]>();

  /** `frame` is the root or a function that it calls. What is declared inside the frame cannot be seen outside. */
  const write = (
    target: AnyNode,
    ownFrame: AnyNode,
    isItem = holderOf(target) !== target || !(variables.of(target) ?? variables.fieldOf(target)),
    aliases: readonly Variable[] = [],
  ): void => {
    const own = holderOf(target);
    const [holder, frame] = (isItem && passed.get(variables.of(own))) || [own, ownFrame];
    const variable = variables.of(holder) ?? variables.fieldOf(holder);
    if (variable && (variable.scope.type === 'Program' || !isInside(variable.scope, frame)))
      effects.writes.add(variable);
    if (!isItem) return;
    // After `const row = rows[y]`, a change to `row` is one to `rows`.
    const isFirstMet = variable && !aliases.includes(variable);
    if (isFirstMet && holder.type === 'MemberExpression' && variable.values.length === 0) effects.isUnknown = true;
    for (const value of (variable?.values ?? [holder]).filter((each) => !isNewValue(each))) {
      if (isFirstMet) write(value, frame, true, [variable, ...aliases]);
      else effects.isUnknown = true;
    }
  };

  /** Follows a value that may be called. It says whether that is surely one of the program's functions or a built-in. */
  const follow = (value: AnyNode, frame: AnyNode, given: readonly AnyNode[] = []): boolean => {
    const values = variables.of(value)?.values ?? variables.methods.get(propertyName(value) ?? '') ?? [value];
    const functions = values.filter((each) => isFunction(each) || each.type.startsWith('Class'));
    const isNew = !followed.has(value);
    followed.add(value);
    for (const each of isNew ? functions : []) {
      entered.add(each);
      for (const [index, parameter] of (isFunction(each) ? each.params : []).entries()) {
        const [variable, base] = [variables.of(parameter), given[index] && holderOf(given[index])];
        if (variable && base) passed.set(variable, passed.get(variables.of(base)) ?? [base, frame]);
        else passed.delete(variable);
      }
      for (const part of childrenOf(each)) visit(part, isInside(each, frame) ? frame : each, [each]);
    }
    return functions.length === values.length;
  };

  const call = (node: CallExpression | NewExpression, frame: AnyNode): void => {
    const { callee, arguments: given } = node;
    someNode(callee, (part) => {
      if (!isFunction(callee)) effects.calls.add(variables.of(part)?.name ?? propertyName(part) ?? '');
      return false;
    });
    if (isPrint(node, variables)) {
      effects.prints = true;
      return;
    }
    const method = propertyName(callee);
    for (const argument of given) follow(argument, frame, method === 'reduce' ? given.slice(1) : []);
    effects.prints ||= given.some((argument) => isPrinter(argument, variables));
    const isKnown = follow(callee, frame, given);
    if (callee.type !== 'MemberExpression' || !method || /^(call|apply)$/.test(method)) effects.isUnknown ||= !isKnown;
    else if (CHANGES_ITS_OBJECT.test(method)) write(callee.object, frame, true);
    else if (CHANGES_ITS_ARGUMENT.test(method) && given[0]) write(given[0], frame, true);
  };

  /** `around` has the functions, loops and switches that the node is in, as far as they are inside the root. */
  const visit = (node: AnyNode, frame: AnyNode, around: readonly AnyNode[]): void => {
    if (isFunction(node)) return;
    const isCalled = around.some((each) => entered.has(each));
    switch (node.type) {
      case 'VariableDeclarator':
        for (const target of targetsOf(node.id)) write(target, frame);
        break;
      case 'AssignmentExpression':
        for (const target of targetsOf(node.left)) write(target, frame);
        break;
      case 'ForOfStatement':
      case 'ForInStatement':
        for (const target of targetsOf(node.left)) write(target, frame);
        break;
      case 'UpdateExpression':
        write(node.argument, frame);
        break;
      case 'UnaryExpression':
        if (node.operator === 'delete') write(node.argument, frame);
        break;
      case 'CallExpression':
      case 'NewExpression':
        call(node, frame);
        break;
      case 'ReturnStatement':
      case 'YieldExpression':
        effects.jumps ||= !isCalled;
        break;
      case 'ThrowStatement':
        effects.jumps = true;
        break;
      case 'BreakStatement':
      case 'ContinueStatement': {
        const stays = around.some(({ type }) => LOOP.test(type) || node.type === 'BreakStatement');
        effects.jumps ||= !isCalled && (Boolean(node.label) || !stays);
      }
    }
    const inside = LOOP.test(node.type) || node.type === 'SwitchStatement' ? [node, ...around] : around;
    for (const child of childrenOf(node)) visit(child, frame, inside);
  };

  visit(root, root, []);
  return effects;
}

/** The `rows` in `rows[y][x]` or `(rows[y] ??= [])[x]`, and the `this.rows` in `this.rows[y][x]`. */
function holderOf(node: AnyNode): AnyNode {
  if (node.type === 'ChainExpression') return holderOf(node.expression);
  if (node.type === 'AssignmentExpression' && isNewValue(node.right)) return holderOf(node.left);
  return node.type === 'MemberExpression' && node.object.type !== 'ThisExpression' ? holderOf(node.object) : node;
}

/** Whether nothing else has a name for the value yet. */
function isNewValue(node: AnyNode): boolean {
  if (node.type !== 'CallExpression') return NEW_VALUE.test(node.type);
  const { callee } = node;
  const name = callee.type === 'Identifier' ? callee.name : (propertyName(callee) ?? '');
  if (callee.type === 'MemberExpression' && /^(fill|sort|reverse)$/.test(name)) return isNewValue(callee.object);
  return MAKES_AN_OBJECT.test(name);
}
