import { type FunctionDeclaration, type Node, type Pattern, parse, type Statement } from 'acorn';
import MagicString from 'magic-string';
import { SYNTAX } from '../../site/split-source.ts';
import type { Stop } from '../../site/traced.ts';

/** Where a statement stands: the names in scope, and how many loops are round it. */
interface Place {
  readonly names: readonly string[];
  readonly depth: number;
}

/**
 * Makes one function call `$watch`, a `Watcher`, after each statement and condition. It only ever adds text, so
 * what runs is what is shown. It knows the few statements that a plain algorithm needs, and refuses the rest.
 */
export function instrument(source: string, name: string, file: string): string {
  const output = new MagicString(source);
  const textOf = ({ start, end }: Node): string => source.slice(start, end).replace(/;$/, '');

  /** A call of the watcher, up to its last argument. */
  const watch = (kind: Stop['kind'], node: Node, { names, depth }: Place, code = textOf(node)): string => {
    const line = (kind === 'end' ? node.loc?.end : node.loc?.start)?.line ?? 0;
    return `$watch(${JSON.stringify({ kind, line, code, depth } satisfies Stop)}, {${names.join()}}, `;
  };
  const wrap = (node: Node, before: string, after: string): void =>
    void output.appendRight(node.start, before).appendLeft(node.end, after);
  const watchValue = (kind: Stop['kind'], node: Node, place: Place): void => wrap(node, watch(kind, node, place), ')');

  /** Braces go round every body, since one statement may become two. */
  function visitBody(body: Statement, place: Place, opening = ''): void {
    output.appendRight(body.start, `{${opening}`);
    visit(body, place);
    output.appendLeft(body.end, '}');
  }

  function visit(node: Statement, place: Place): void {
    switch (node.type) {
      case 'BlockStatement': {
        let inside = place;
        for (const statement of node.body) {
          inside = declaring(statement, inside);
          visit(statement, inside);
        }
        return;
      }
      case 'VariableDeclaration':
      case 'ExpressionStatement':
        wrap(node, '', `${watch('statement', node, place)});`);
        return;
      case 'IfStatement':
        watchValue('test', node.test, place);
        visitBody(node.consequent, place);
        if (node.alternate) visitBody(node.alternate, place);
        return;
      case 'ForStatement':
      case 'WhileStatement': {
        const head = 'init' in node && node.init ? declaring(node.init, place) : place;
        if (node.test) watchValue('loop', node.test, head);
        visitBody(node.body, { ...head, depth: place.depth + 1 });
        return;
      }
      case 'ForOfStatement': {
        const [head, code] = [declaring(node.left, place), `of ${textOf(node.right)}`];
        visitBody(node.body, { ...head, depth: place.depth + 1 }, `${watch('loop', node, head, code)}true);`);
        wrap(node, '', `${watch('loop', node, place, code)}false);`);
        return;
      }
      case 'ReturnStatement':
        if (!node.argument) break;
        wrap(node.argument, watch('end', node, place, 'end'), ')');
        return;
      case 'ContinueStatement':
        return;
    }
    throw new Error(`${file}: the stepper cannot follow "${textOf(node)}". Write it with if, for, for-of or while.`);
  }

  const { body } = parse(source, SYNTAX);
  const main = body.find((node) => node.type === 'FunctionDeclaration' && node.id.name === name) as FunctionDeclaration;
  const start = { names: main.params.flatMap(namesIn), depth: 0 };
  output.appendLeft(main.body.start + 1, `${watch('call', main, start, 'call')});`);
  visit(main.body, start);
  const finish = main.body.body.reduce<Place>((place, statement) => declaring(statement, place), start);
  if (main.body.body.at(-1)?.type !== 'ReturnStatement') {
    output.appendLeft(main.end - 1, `${watch('end', main, finish, 'end')});`);
  }
  return output.toString();
}

/** The place, with any names that a node declares. */
function declaring(node: Node, place: Place): Place {
  const statement = node as Statement;
  if (statement.type !== 'VariableDeclaration') return place;
  return { ...place, names: [...place.names, ...statement.declarations.flatMap(({ id }) => namesIn(id))] };
}

function namesIn(pattern: Pattern | null): string[] {
  if (pattern?.type === 'ArrayPattern') return pattern.elements.flatMap(namesIn);
  return pattern?.type === 'Identifier' ? [pattern.name] : [];
}
