// Just enough of WebAssembly's binary format to rewrite Pyodide's module.

export const SECTION = { imports: 2, globals: 6, exports: 7, code: 10 };
export const [SWITCH, PREFIX] = [0x0e, 0xfc];

/** How many numbers follow each instruction, from the first of a range to its last. */
const OPERANDS: (number | undefined)[] = [];
for (const [first, last, count] of [
  [0x00, 0x13, 1],
  [0x00, 0x01, 0],
  [0x05, 0x05, 0],
  [0x0a, 0x0b, 0],
  [0x0f, 0x0f, 0],
  [0x11, 0x11, 2],
  [0x13, 0x13, 2],
  [0x18, 0x18, 1],
  [0x19, 0x1b, 0],
  [0x1c, 0x1c, 2],
  [0x20, 0x26, 1],
  [0x28, 0x3e, 2],
  [0x3f, 0x42, 1],
  [0x45, 0xc4, 0],
  [0xd0, 0xd2, 1],
  [0xd1, 0xd1, 0],
] as const) {
  for (let code: number = first; code <= last; code++) OPERANDS[code] = count;
}
const PREFIXED_OPERANDS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];

export class Reader {
  at = 0;
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  byte(): number {
    return this.bytes[this.at++] as number;
  }

  number(): number {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }

  skipNumbers(count: number | undefined): void {
    if (count === undefined) throw new Error('This Pyodide has a WebAssembly instruction that cannot be counted.');
    for (let left = count; left > 0; ) if (!(this.byte() & 128)) left--;
  }

  /** Passes over one. Its detail is the number after a prefix, or how many cases a switch has. */
  instruction(): [code: number, detail: number] {
    const code = this.byte();
    const detail = code === PREFIX || code === SWITCH ? this.number() : 0;
    if (code === 0x43 || code === 0x44) this.at += code === 0x43 ? 4 : 8;
    else this.skipNumbers(code === PREFIX ? PREFIXED_OPERANDS[detail] : code === SWITCH ? detail + 1 : OPERANDS[code]);
    return [code, detail];
  }

  /** Bytes that come after their length. */
  sized(): Uint8Array {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }
}

export function encoded(number: number): number[] {
  return number < 128 ? [number] : [(number & 127) | 128, ...encoded(number >>> 7)];
}

/** Rewrites each section. `change` gets it with its first number read, which in most is the count of its entries. */
export function withSections(
  wasm: Uint8Array,
  change: (id: number, section: Reader, count: number) => Uint8Array,
): Uint8Array {
  const reader = new Reader(wasm.subarray(8));
  const parts = [wasm.subarray(0, 8)];
  while (reader.at < reader.bytes.length) {
    const [id, section] = [reader.byte(), new Reader(reader.sized())];
    const changed = change(id, section, section.number());
    parts.push(Buffer.from([id, ...encoded(changed.length)]), changed);
  }
  return Buffer.concat(parts);
}
