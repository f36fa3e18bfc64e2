import { parser } from '@lezer/javascript';
import { type Transform, transform } from 'sucrase';
import { countOf } from '../words/numbers.ts';
import { Halt } from './fault.ts';
import { LIMITS } from './limits.ts';

const typescript = parser.configure({ dialect: 'ts' });

type Statement = ReturnType<typeof typescript.parse>['topNode'];

/**
 * Turns the reader's TypeScript or JavaScript into a script with every line where it was. The script's value is that
 * of a closing expression, and otherwise undefined. Types are dropped, not checked.
 */
export function compile(text: string, cellId?: string): string {
  let code = textOf(text, cellId);
  const statements = statementsOf(code);
  for (const { name, from } of statements) {
    if (name === 'ImportDeclaration') {
      throw refusal('Code here cannot import anything. Remove this line.', lineCountOf(code.slice(0, from)), cellId);
    }
    // Code that is pasted from a module works as it is.
    if (name === 'ExportDeclaration') {
      const blank = (words: string): string => words.replace(/\S/g, ' ');
      code = code.slice(0, from) + code.slice(from).replace(/^export(\s+default\b)?/, blank);
    }
  }
  const last = statements.at(-1);
  const asObject = last && withClosingObject(code, last);
  const givesValue = asObject || (last?.name === 'ExpressionStatement' && !isAssignment(last));
  const script = transformed(asObject || code, ['typescript'], cellId);
  // Left alone, a closing loop or assignment would give a stray value.
  return givesValue ? script : `${script}\n;undefined`;
}

/** The same for code whose function is to be called. Its imports and exports become those of a Node script. */
export function compileModule(text: string): string {
  // An exported variable would be renamed wherever it is used.
  const code = textOf(text).replace(/^([ \t]*)export(?= +(const|let|var) )/gm, '$1');
  return transformed(code, ['typescript', 'imports']).replace('"use strict";', '');
}

function refusal(message: string, line?: number, cellId?: string): Halt {
  return new Halt({ kind: 'syntax', message, line, cellId });
}

function textOf(text: string, cellId?: string): string {
  if (text.length <= LIMITS.codeCharacters) return text.replace(/\r\n?/g, '\n');
  const limit = countOf(LIMITS.codeCharacters, 'character');
  throw refusal(`The code is longer than the limit of ${limit}.`, undefined, cellId);
}

function transformed(code: string, transforms: Transform[], cellId?: string): string {
  try {
    return transform(code, { transforms, disableESTransforms: true }).code;
  } catch (error) {
    const { message, loc, pos = 0 } = error as Error & { loc?: { line: number }; pos?: number };
    const written = code.trimEnd();
    if (pos < written.length)
      throw refusal(`SyntaxError: ${message.replace(/\s*\(\d+:\d+\)$/, '')}`, loc?.line, cellId);
    throw refusal('SyntaxError: the code ends too soon. Is a bracket left open?', lineCountOf(written), cellId);
  }
}

export function lineCountOf(code: string): number {
  return code.split(/\r\n?|\n/).length;
}

function statementsOf(code: string): Statement[] {
  const statements: Statement[] = [];
  for (let node = typescript.parse(code).topNode.firstChild; node; node = node.nextSibling) {
    if (!/Comment$|^;$/.test(node.name)) statements.push(node);
  }
  return statements;
}

function isAssignment({ firstChild }: Statement): boolean {
  return firstChild?.name === 'AssignmentExpression';
}

/** The code with a closing `{ a, b }` in brackets, since JavaScript would take that for a block. */
function withClosingObject(code: string, { name, from, to }: Statement): string | undefined {
  const object = `(${code.slice(from, to)})`;
  if (name !== 'Block' || typescript.parse(object).toString().includes('⚠')) return undefined;
  return `${code.slice(0, from)};${object}${code.slice(to)}`;
}
