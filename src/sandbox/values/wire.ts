import { LifePattern } from '../life/life-pattern.ts';

/**
 * A value as it crosses to or from an interpreter, in JSON. A finite number, a string, a boolean or null is itself. Anything
 * else is a tag and a body, and the tag `json` marks a body that needs no more work. The other ends are in
 * machine/guest.ts and python/guest/wire.py.
 */
type Packed = number | string | boolean | null | [tag: string, body?: unknown];

export interface PatternTable {
  add(pattern: LifePattern): number;
  get(handle: number): unknown;
}

const TYPED_ARRAYS = { Uint8Array, Uint16Array, Uint32Array };

/** Something that cannot leave the sandbox, such as a function, by its description. */
export class Opaque {
  readonly opaque: string;

  constructor(description: string) {
    this.opaque = description;
  }
}

/** It goes by the shape, since a value loses its class on the way out of a worker. */
export function isOpaque(value: unknown): value is Opaque {
  return typeof Object(value).opaque === 'string' && Object.keys(Object(value)).length === 1;
}

export function pack(value: unknown, handles: PatternTable): Packed {
  if (isJson(value)) return typeof value === 'object' ? ['json', value] : (value as Packed);
  if (value instanceof LifePattern) return ['pattern', handles.add(value)];
  if (typeof value !== 'object') return [typeof value, String(value)];
  if (ArrayBuffer.isView(value)) return [value.constructor.name, [...(value as Uint8Array)]];
  const each = (items: Iterable<unknown>): Packed[] => Array.from(items, (item) => pack(item, handles));
  if (Array.isArray(value)) return ['array', each(value)];
  if (value instanceof Set) return ['set', each(value)];
  return value instanceof Map ? ['map', [...value].map(each)] : ['object', Object.entries(value as object).map(each)];
}

export function unpack(packed: Packed, handles: PatternTable): unknown {
  if (!Array.isArray(packed)) return packed;
  const [tag, body] = packed;
  const each = (items: unknown): unknown[] => listIn(items).map((item) => unpack(item as Packed, handles));
  const pairs = (): [string, unknown][] => listIn(body).map(each) as [string, unknown][];
  switch (tag) {
    case 'json':
      return body;
    case 'number':
      return Number(body);
    case 'bigint':
      return BigInt(body as string);
    case 'opaque':
      return new Opaque(String(body));
    case 'pattern':
      return handles.get(body as number);
    case 'array':
      return each(body);
    case 'set':
      return new Set(each(body));
    case 'map':
      return new Map(pairs());
    case 'object':
      return Object.fromEntries(pairs());
    case 'Uint8Array':
    case 'Uint16Array':
    case 'Uint32Array':
      return new TYPED_ARRAYS[tag](listIn(body) as number[]);
    default:
      return undefined;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

function isJson(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(isJson);
  if (isRecord(value)) return Object.values(value).every(isJson);
  return value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

function listIn(body: unknown): unknown[] {
  if (Array.isArray(body)) return body;
  throw new TypeError('A packed value is malformed.');
}
