// The values that a code exercise passes to a function, and gets back.

/** A value as its author wrote it, in which `{ set: [...] }` stands for a Set. */
export function valueWritten(written: unknown): unknown {
  if (Array.isArray(written)) return written.map(valueWritten);
  if (typeof written !== 'object' || written === null) return written;
  const fields = Object.entries(written).map(([key, item]) => [key, valueWritten(item)] as const);
  const [[key, items] = []] = fields;
  return fields.length === 1 && key === 'set' && Array.isArray(items) ? new Set(items) : Object.fromEntries(fields);
}

/** JavaScript that makes the value. Whatever has no order is sorted, so equal values have equal source. */
export function sourceOf(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(sourceOf)}]`;
  if (value instanceof Set) return `new Set([${[...value].map(sourceOf).sort()}])`;
  if (value instanceof Map) return `new Map([${[...value].map(sourceOf).sort()}])`;
  const fields = Object.entries(value).map(([key, item]) => `[${JSON.stringify(key)}]:${sourceOf(item)}`);
  return `{${fields.sort()}}`;
}

export function sameValue(a: unknown, b: unknown): boolean {
  return sourceOf(a) === sourceOf(b);
}

/** What "the smallest case" goes by. */
export function sizeOf(value: unknown): number {
  return sourceOf(value).length;
}

/** What the sandbox calls a value that cannot leave it, such as `[Promise]`. */
export function opaqueName(value: unknown): string | undefined {
  const { opaque } = Object(value);
  return typeof opaque === 'string' && Object.keys(Object(value)).length === 1 ? opaque : undefined;
}

/** What sort of value it is, as it follows "returns". */
export function kindOf(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (value === null) return 'null';
  if (typeof value === 'boolean') return 'true or false';
  if (typeof value !== 'object') return `a ${typeof value}`;
  if (Array.isArray(value)) return 'an array';
  if (value instanceof Set || value instanceof Map) return `a ${value.constructor.name}`;
  return opaqueName(value) === '[Promise]' ? 'a promise' : 'an object';
}
