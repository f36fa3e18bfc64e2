import { Refusal } from '../life/errors.ts';
import { FAULTS, type Fault, Halt } from './fault.ts';
import { PATTERN_METHODS, PATTERN_PROPERTIES } from './life/api.ts';
import { likelyName } from './life/misspelling.ts';
import { type Machine, Thrown } from './machine/machine.ts';
import { shortened } from './values/text.ts';

/** A piece of the reader's code. QuickJS knows it as the file `reader-<index>`. */
export interface Source {
  readonly id?: string;
  /** As it was compiled. */
  readonly script: string;
  /** How many the reader wrote. */
  readonly lines: number;
}

const LONGEST_MESSAGE = 1000;
const FRAME = /reader-(\d+):(\d+)(?::(\d+))?/;
const DECLARED = /(?<=\b(?:const|let|var|function|class) )[\w$]+/g;
const GIVEN = ['Life', 'show', 'plot', 'console', 'Math', 'Array', 'Object', 'Number', 'String', 'Set', 'Map', 'JSON'];

const METHODS = [
  PATTERN_METHODS,
  Array.prototype,
  String.prototype,
  Map.prototype,
  Set.prototype,
  Math,
  Object,
  JSON,
  console,
].flatMap(Object.getOwnPropertyNames);

const OUTSIDE =
  /^'(fetch|XMLHttpRequest|WebSocket|window|self|document|navigator|location|alert|prompt|localStorage|sessionStorage|indexedDB|require|process|setTimeout|setInterval)' is not defined$/;

/** Node's own globals, and the libraries that LeetCode loads. */
const ELSEWHERE =
  /^'(_|(?:Min|Max)?PriorityQueue|(?:Min|Max)?Heap|Queue|Deque|Buffer|TextEncoder|TextDecoder|Intl|queueMicrotask)' is not defined$|^Code here cannot import "(.*)"/;

/** For names that a reader brings from a notebook or from Python. */
const INSTEAD = new Map<string | undefined, string>([
  ['Life', 'An exercise has no engine to call, so write that part yourself.'],
  ['print', 'Write console.log(…).'],
  ['len', 'The length of an array is array.length.'],
]);

/** Turns whatever was thrown, inside the machine or round it, into a plain fault at the reader's own line. */
export function faultOf(error: unknown, machine: Machine, sources: readonly Source[]): Fault {
  const place = error instanceof Thrown ? placeOf(error.trace, sources) : {};
  const { halted } = machine;
  // QuickJS does not note where it was when it is interrupted, so the trace would name the wrong line.
  if (halted) return error instanceof Thrown && error.message === 'interrupted' ? halted : { ...halted, ...place };
  if (error instanceof Halt) return error.fault;
  if (error instanceof Refusal) return { kind: 'error', message: error.message };
  if (!(error instanceof Thrown)) {
    // The host's stack gave out, or the machine broke. Either way it cannot be used again.
    const isDeep = /call stack|recursion/i.test(String(error));
    return machine.halt(isDeep ? FAULTS.recursion() : { kind: 'error', message: `The code could not go on: ${error}` });
  }
  if (error.message === 'stack overflow') return { ...FAULTS.recursion(), ...place };
  if (/^(out of memory|string too long)/.test(error.message)) return { ...FAULTS.memory(machine.bytes), ...place };
  const redeclares = /^redeclaration of '(.+)'$/.exec(error.message)?.[1];
  if (redeclares) {
    const message = `"${redeclares}" is already declared in an earlier cell. Choose another name.`;
    return { kind: 'syntax', message, ...place, redeclares };
  }
  const message =
    (error.message === 'not a function' && wordsForBadCall(error.trace, sources)) || wordsFor(error, sources);
  const [, name, lacks = name] = ELSEWHERE.exec(error.message) ?? [];
  return { kind: error.name === 'SyntaxError' ? 'syntax' : 'error', message, ...place, ...(lacks && { lacks }) };
}

function placeOf(trace: string, sources: readonly Source[]): Pick<Fault, 'line' | 'cellId'> {
  const [, index, line] = FRAME.exec(trace) ?? [];
  const source = sources[Number(index)];
  return source ? { line: Math.min(Number(line), source.lines), cellId: source.id } : {};
}

/** QuickJS does not say what was called, but its trace points at the opening bracket. */
function wordsForBadCall(trace: string, sources: readonly Source[]): string | undefined {
  const [, index, line, column] = (FRAME.exec(trace) ?? []).map(Number);
  const text = sources[index as number]?.script.split('\n')[(line as number) - 1] ?? '';
  const [, owner, name] = /(Life\.|\.)?([\w$]+)\($/.exec([...text].slice(0, column).slice(-100).join('')) ?? [];
  if (!name) return undefined;
  const words = `TypeError: "${name}" is not a function.`;
  if (owner === '.' && Object.hasOwn(PATTERN_PROPERTIES, name)) return `${words} On a pattern, leave the brackets out.`;
  if (owner !== '.') return words;
  if (Object.hasOwn(PATTERN_METHODS, name)) return `${words} It is a method of patterns.`;
  const meant = !METHODS.includes(name) && likelyName(name, METHODS);
  return meant ? `${words} Did you mean "${meant}"?` : words;
}

function wordsFor({ name, message }: Thrown, sources: readonly Source[]): string {
  const words = name && name !== 'Error' ? `${name}: ${message}` : message || 'The code threw an error.';
  if (OUTSIDE.test(message)) return `${words}. Code here has no page, network, storage, files or clock.`;
  if (/^cannot (read|set) property.* of undefined$/.test(message))
    return `${shortened(words, LONGEST_MESSAGE)}. Look for an index that is outside its array, or a value that was never set.`;
  const unknown = /^'(\w+)' is not defined$/.exec(message)?.[1];
  const makes = new RegExp(`^(const|let|class) ${unknown}\\b`, 'm');
  if (unknown && sources.slice(0, -1).some(({ script }) => makes.test(script)))
    return `${words}. A cell above would have made it, but did not finish.`;
  const meant =
    unknown && likelyName(unknown, [...sources.flatMap(({ script }) => script.match(DECLARED) ?? []), ...GIVEN]);
  const instead = INSTEAD.get(unknown) ?? (meant && `Did you mean "${meant}"?`);
  return instead ? `${words}. ${instead}` : shortened(words, LONGEST_MESSAGE);
}
