import type { Language } from '../../../sandbox/requests.ts';
import { sourceOf } from '../../../sandbox/source/literal.ts';
import { isOpaque } from '../../../sandbox/values/wire.ts';
import { LANGUAGES } from './languages.ts';

// The values that a code exercise passes to a function, and gets back.

/** A value as its author wrote it, in which `{ set: [...] }` stands for a Set. */
export function valueWritten(written: unknown): unknown {
  if (Array.isArray(written)) return written.map(valueWritten);
  if (typeof written !== 'object' || written === null) return written;
  const fields = Object.entries(written).map(([key, item]) => [key, valueWritten(item)] as const);
  const [[key, items] = []] = fields;
  return fields.length === 1 && key === 'set' && Array.isArray(items) ? new Set(items) : Object.fromEntries(fields);
}

/** How far a result may be from the right one. */
export interface Leeway {
  /** For each number, either way. */
  readonly tolerance?: number;
  readonly comparesLoosely?: boolean;
  /** Whether 0.1 + 0.2 will do for 0.3, and a list for a set. */
  readonly isLenient?: boolean;
  /** Of the outermost list, which may then be a set. */
  readonly anyOrder?: boolean;
}

const ROUNDING = 1e-9;

export function sameValue(found: unknown, wanted: unknown, leeway: Leeway = {}): boolean {
  if (found === wanted) return true;
  const { tolerance = 0, comparesLoosely, isLenient, anyOrder } = leeway;
  const inner = anyOrder ? { ...leeway, anyOrder: false } : leeway;
  const same = (a: unknown, b: unknown): boolean => sameValue(a, b, inner);
  const [a, b] = comparesLoosely ? [loosely(found), loosely(wanted)] : [found, wanted];
  // A long whole number was rounded when it was read from JSON.
  const isInexact = isLenient && (tolerance > 0 || typeof wanted === 'number');
  if ([a, b].every((each) => typeof each === 'number' || (isInexact && typeof each === 'bigint'))) {
    const [x, y] = [Number(a), Number(b)];
    const rounding = isLenient && Number.isFinite(y) ? ROUNDING * (Number.isInteger(y) ? 1 : Math.abs(y)) : 0;
    // 1.1 - 1 is a hair over 0.1.
    return Object.is(x, y) || Math.abs(x - y) <= tolerance * (1 + ROUNDING) + rounding;
  }
  if ((anyOrder || (isLenient && b instanceof Set)) && isCollection(a) && isCollection(b))
    return same([...a].sort(byValue), [...b].sort(byValue));
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && b.every((item, at) => same(a[at], item));
  if (sourceOf(a) === sourceOf(b)) return true;
  if (!tolerance && !comparesLoosely) return false;
  const [x, y] = [a, b].map(itemsOf);
  return Boolean(x && y) && Object(a).constructor === Object(b).constructor && same(x, y);
}

const isCollection = (value: unknown): value is unknown[] | Set<unknown> =>
  Array.isArray(value) || value instanceof Set;

/** The one value that stands for all that Python's `==` takes for equal, or that JSON cannot tell apart. */
function loosely(value: unknown): unknown {
  if (typeof value === 'boolean' || typeof value === 'bigint') {
    const number = Number(value);
    return Number.isFinite(number) && BigInt(number) === BigInt(value) ? number : value;
  }
  if (value instanceof Map) return Object.fromEntries([...value].map(([key, item]) => [String(key), item]));
  return value ?? null;
}

/** The items of a list, or of what has no order of its own, in an order that equal and near values keep. */
function itemsOf(value: unknown): unknown[] | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (Array.isArray(value)) return value;
  return (value instanceof Set || value instanceof Map ? [...value] : Object.entries(value)).sort(byValue);
}

function byValue(first: unknown, second: unknown): number {
  const [a, b] = [loosely(first), loosely(second)];
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  const [x, y] = [itemsOf(a), itemsOf(b)];
  if (x && y) return x.length - y.length || x.reduce<number>((order, item, at) => order || byValue(item, y[at]), 0);
  const [p, q] = [a, b].map((each) => `${typeof each} ${sourceOf(each)}`) as [string, string];
  return Number(p > q) - Number(p < q);
}

const sizes = new WeakMap<readonly unknown[], number>();

/** What "the smallest case" goes by. Every answer asks it of the same cases. */
export function sizeOf(given: readonly unknown[]): number {
  const size = sizes.get(given) ?? sourceOf(given).length;
  sizes.set(given, size);
  return size;
}

/** What the sandbox calls a value that cannot leave it, such as `[Promise]`. */
export function opaqueName(value: unknown): string | undefined {
  return isOpaque(value) ? value.opaque : undefined;
}

/** The same for the first such value at any depth. */
export function opaqueWithin(value: unknown): string | undefined {
  return opaqueName(value) ?? itemsOf(value)?.map(opaqueWithin).find(Boolean);
}

/** What sort of value it is, as it follows "returns". */
export function kindOf(value: unknown, language: Language): string {
  const { sorts } = LANGUAGES[language];
  if (value === undefined) return sorts.nothing;
  if (value === null) return sorts.null;
  if (typeof value === 'boolean') return sorts.boolean;
  if (typeof value !== 'object') return `a ${typeof value}`;
  if (Array.isArray(value)) return sorts.array;
  if (value instanceof Set || value instanceof Map) return value instanceof Set ? sorts.set : sorts.map;
  const opaque = opaqueName(value);
  return opaque === '[Promise]' ? 'a promise' : opaque ? 'an object' : sorts.object;
}
