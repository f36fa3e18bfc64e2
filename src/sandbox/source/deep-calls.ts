import type { AnyNode, CallExpression } from 'acorn';
import MagicString from 'magic-string';
import { LIMITS } from '../limits.ts';
import { childrenOf, type FunctionNode, isFunction, parseScript, someNode } from './syntax.ts';

// QuickJS makes each call on the host's stack, and a browser gives a worker enough for only some 600. So code that
// runs out is run again with each function as a generator, whose frame is in QuickJS's own memory:
//
//     function f(n) { return g(n) + 1; }
//     function f(...$given) { return $enter(function* (n) { return $result($call(undefined, g, n) && (yield)) + 1; }, this, $given); }
//
// `$call` pushes the frame of such a function, and `yield` hands over to the loop in `$enter`, which runs the top frame.
// Any other function is called as usual, so what is not rewritten still works, and only takes up the host's stack.

/** How many steps rewritten code may take for each one that it would have taken. */
export const DEEP_WORK_FACTOR = 10;

const DRIVER = `{
  const { apply } = Reflect, { toString } = Function.prototype, rewritten = new WeakMap();
  const isRewritten = (f) => rewritten.get(f) ?? rewritten.set(f, /^[^=({]*\\(\\.\\.\\.\\$given\\)/.test(apply(toString, f, []))).get(f);
  let top, value, isPushing = false;
  globalThis.$self = undefined;
  globalThis.$result = () => value;
  globalThis.$call = (self, f, ...given) => {
    if (typeof f !== 'function') throw new TypeError('not a function');
    const pushes = (isPushing = isRewritten(f));
    value = apply(f, self, given);
    return pushes;
  };
  globalThis.$enter = (body, self, given) => {
    const isPushed = isPushing, below = top, depth = (below?.depth ?? 0) + 1;
    isPushing = false;
    if (depth > ${LIMITS.callDepth}) throw new InternalError('stack overflow');
    top = { frame: apply(body, self, given), below, depth };
    if (isPushed) return;
    let hasThrown = false, error;
    while (top !== below) {
      const running = top;
      try {
        const step = hasThrown ? running.frame.throw(error) : running.frame.next();
        hasThrown = false;
        if (step.done) { value = step.value; top = running.below; }
      } catch (thrown) {
        hasThrown = true; error = thrown; top = running.below;
      }
    }
    if (hasThrown) throw error;
    return value;
  };
}`;

/** The built-ins through which code commonly calls itself, in JavaScript so that they can be rewritten too. */
const CALLBACK_METHODS = `{
  const { prototype } = Array, bound = (f, self) => (self === undefined ? f : f.bind(self));
  prototype.some = function (test, self) {
    test = bound(test, self);
    for (let at = 0, { length } = this; at < length; at++) if (at in this && test(this[at], at, this)) return true;
    return false;
  };
  prototype.every = function (test, self) {
    test = bound(test, self);
    for (let at = 0, { length } = this; at < length; at++) if (at in this && !test(this[at], at, this)) return false;
    return true;
  };
  prototype.forEach = function (visit, self) {
    visit = bound(visit, self);
    for (let at = 0, { length } = this; at < length; at++) if (at in this) visit(this[at], at, this);
  };
  prototype.map = function (change, self) {
    change = bound(change, self);
    const { length } = this, items = [];
    for (let at = 0; at < length; at++) if (at in this) items[at] = change(this[at], at, this);
    items.length = length;
    return items;
  };
  prototype.flatMap = function (change, self) { return this.map(change, self).flat(); };
  prototype.reduce = function (add, ...start) {
    let [total] = start, hasTotal = start.length > 0;
    for (let at = 0, { length } = this; at < length; at++) {
      if (at in this) { total = hasTotal ? add(total, this[at], at, this) : this[at]; hasTotal = true; }
    }
    if (!hasTotal) throw new TypeError('empty array');
    return total;
  };
  Set.prototype.forEach = Map.prototype.forEach = function (visit, self) {
    visit = bound(visit, self);
    for (const [key, item] of this.entries()) visit(item, key, this);
  };
}`;

/** What must run before any script that `withDeepCalls` has rewritten. */
export function deepCallsPrelude(): string {
  return `'use strict';${DRIVER}${withDeepCalls(CALLBACK_METHODS)}`;
}

/** Every line stays where it was. */
export function withDeepCalls(script: string): string {
  const program = parseScript(script, true);
  if (!program) return script;
  const edited = new MagicString(script);

  const rewriteCall = ({ callee, start, end }: CallExpression): void => {
    const bracket = placeOf(script, callee.end, '(');
    if (callee.type === 'MemberExpression') {
      edited.appendRight(start, '$result($call($self = ').appendLeft(callee.object.end, ', $self');
    } else edited.appendRight(start, '$result($call(undefined, ');
    edited.update(bracket, bracket + 1, ', ').update(end - 1, end, ') && (yield))');
  };

  const rewriteFunction = (node: FunctionNode): void => {
    const { body, params, start, end } = node;
    if (node.type !== 'ArrowFunctionExpression') {
      const bracket = placeOf(script, node.id?.end ?? start, '(');
      edited.appendRight(bracket, '(...$given) { return $enter(function* ').prependLeft(end, ', this, $given); }');
      return;
    }
    const arrow = placeOf(script, params.at(-1)?.end ?? start, '=>');
    const [open, close] = script[start] === '(' ? ['', ''] : ['(', ')'];
    const [begin, finish] = body.type === 'BlockStatement' ? ['', ''] : ['{ return (', '); }'];
    const self = someNode(node, ({ type }) => type === 'ThisExpression') ? 'this' : 'undefined';
    edited.appendRight(start, `(...$given) => { return $enter(function* ${open}`);
    edited.update(arrow, arrow + 2, close + begin).prependLeft(end, `${finish}, ${self}, $given); }`);
  };

  /** `mayYield` is whether the node is directly in the body of a rewritten function. */
  const visit = (node: AnyNode, mayYield: boolean, isPlainFunction = true): void => {
    const rewrites = isFunction(node) && isPlainFunction && canBeGenerator(node);
    if (rewrites) rewriteFunction(node);
    if (mayYield && node.type === 'CallExpression' && !hidesItsObject(node.callee)) rewriteCall(node);
    const isSpecial = 'kind' in node && /^(constructor|get|set)$/.test(node.kind);
    const passesOn = mayYield && node.type !== 'ClassBody' && node.type !== 'ChainExpression';
    for (const child of childrenOf(node)) {
      // QuickJS cannot compile a `yield` in the head of `for…of`.
      const isHead = node.type === 'ForOfStatement' && child !== node.body;
      visit(child, isFunction(node) ? rewrites && child === node.body : passesOn && !isHead, !isSpecial);
    }
  };
  visit(program, false);
  return edited.toString();
}

/** A `catch` would hide that the stack ran out, and so turn a limit of ours into a wrong result. */
export function withOverflowUncaught(script: string): string {
  const program = script.includes('catch') ? parseScript(script) : undefined;
  if (!program) return script;
  const edited = new MagicString(script);
  const visit = (node: AnyNode): void => {
    if (node.type === 'CatchClause' && (!node.param || node.param.type === 'Identifier')) {
      const error = node.param?.name ?? '$error';
      if (!node.param) edited.appendLeft(node.body.start, `(${error})`);
      edited.appendLeft(node.body.start + 1, `if (${error}?.message === 'stack overflow') throw ${error};`);
    }
    childrenOf(node).forEach(visit);
  };
  visit(program);
  return edited.toString();
}

/** A function that calls nothing cannot go deep, and these words would mean something else inside a generator. */
function canBeGenerator(node: FunctionNode): boolean {
  const changesMeaning = (part: AnyNode): boolean =>
    part.type === 'Super' ||
    part.type === 'MetaProperty' ||
    (part.type === 'Identifier' && /^(arguments|yield|eval)$/.test(part.name));
  const calls = someNode(node.body, ({ type }) => type === 'CallExpression');
  return calls && !node.async && !node.generator && !someNode(node, changesMeaning);
}

/** As in `(a.b)()`. */
function hidesItsObject(callee: AnyNode): boolean {
  return callee.type === 'ParenthesizedExpression' && !isFunction(callee.expression);
}

/** Where a mark next comes, in a stretch that has only brackets, keywords and comments before it. */
function placeOf(script: string, from: number, mark: string): number {
  const pattern = /\/\*[\s\S]*?\*\/|\/\/.*|=>|\(/g;
  pattern.lastIndex = from;
  for (;;) {
    const found = pattern.exec(script) as RegExpExecArray;
    if (found[0] === mark) return found.index;
  }
}
