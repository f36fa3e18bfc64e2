import { COUNTERS } from '../../sandbox/python/kit.ts';

const SECTION = { imports: 2, globals: 6, exports: 7, code: 10 };
const GLOBAL = 3;
const [LOOP, IF, END, SWITCH, GET, SET, PREFIX, COPY] = [0x03, 0x04, 0x0b, 0x0e, 0x23, 0x24, 0xfc, 10];
const LAST_BRANCH = 0x19;
const WORDS_STORED: Record<number, number> = { 54: 1, 55: 2 };
const [I64_CONST, I64_ABOVE, I64_ADD, I64_SUBTRACT, I64_SHIFT, I64_EXTEND] = [0x42, 0x56, 0x7c, 0x7d, 0x88, 0xad];
/** Of 64 bits: the two counts, and the turns of the instruction in hand. Of 32: a place to keep a length. */
const NEW_GLOBALS = [...Array<number[]>(3).fill([0x7e, 1, I64_CONST, 0, END]), [0x7f, 1, 0x41, 0, END]];
/** The interpreter picks each instruction with a switch on its byte. The last value is the default. */
const INSTRUCTION_CASES = 255;
/** What an instruction may do for nothing, such as to hash a key, take memory and set up a call. */
const FREE_TURNS = 32;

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

class Reader {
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

/**
 * Makes Python's WebAssembly count the instructions that it interprets, and the items that they pass over: each turn
 * of a loop in C, and each word that is copied. The counts are globals, which lie outside the module's memory, so
 * nothing that it interprets can change them, and it is all one by what name a built-in is reached.
 */
export function withCounters(wasm: Uint8Array): Uint8Array {
  const reader = new Reader(wasm.subarray(8));
  const parts = [wasm.subarray(0, 8)];
  let first = 0;
  while (reader.at < reader.bytes.length) {
    const [id, body] = [reader.byte(), reader.sized()];
    const section = new Reader(body);
    const count = section.number();
    const longer = (added: number[][]): Uint8Array =>
      Buffer.concat([Buffer.from(encoded(count + added.length)), body.subarray(section.at), Buffer.from(added.flat())]);
    let changed = body;
    if (id === SECTION.imports) first += globalsImported(section, count);
    if (id === SECTION.globals) [changed, first] = [longer(NEW_GLOBALS), first + count];
    if (id === SECTION.exports)
      changed = longer(COUNTERS.map((name, at) => [name.length, ...Buffer.from(name), GLOBAL, ...encoded(first + at)]));
    if (id === SECTION.code) changed = countingCode(section, count, first);
    parts.push(Buffer.from([id, ...encoded(changed.length)]), changed);
  }
  return Buffer.concat(parts);
}

function encoded(number: number): number[] {
  return number < 128 ? [number] : [(number & 127) | 128, ...encoded(number >>> 7)];
}

function globalsImported(reader: Reader, count: number): number {
  let globals = 0;
  for (let left = count; left > 0; left--) {
    const [, , kind] = [reader.sized(), reader.sized(), reader.byte()];
    const [isTable, isMemory] = [kind === 1, kind === 2];
    if (isTable) reader.byte();
    reader.skipNumbers(isTable || isMemory ? 1 + (reader.byte() & 1) : kind === 0 ? 1 : 2);
    if (kind === GLOBAL) globals++;
  }
  return globals;
}

/** The code to put at each loop, before each copy, and before the interpreter's switch. */
function counting(first: number): { turn(items: number): Uint8Array; copy: Uint8Array; instruction: Uint8Array } {
  const [instructions, items, turns, length] = [0, 1, 2, 3];
  const get = (global: number): number[] => [GET, ...encoded(first + global)];
  const set = (global: number): number[] => [SET, ...encoded(first + global)];
  const add = (global: number, ...amount: number[]): number[] => [...get(global), ...amount, I64_ADD, ...set(global)];
  const words = [...get(length), I64_EXTEND, I64_CONST, 2, I64_SHIFT];
  const andFree = [...get(turns), I64_CONST, FREE_TURNS];
  return {
    turn: (count) => Buffer.from(add(turns, I64_CONST, count)),
    copy: Buffer.from([...set(length), ...get(length), ...add(turns, ...words)]),
    instruction: Buffer.from([
      ...[...andFree, I64_ABOVE, IF, 0x40, ...add(items, ...andFree, I64_SUBTRACT), END],
      ...[I64_CONST, 0, ...set(turns)],
      ...add(instructions, I64_CONST, 1),
    ]),
  };
}

/** The compiler unrolls a loop that only moves items, so that each turn stores several before it branches. */
function itemsPerTurn({ bytes, at }: Reader): number {
  const body = new Reader(bytes.subarray(at));
  let stores = 0;
  for (let [code] = body.instruction(); code > LAST_BRANCH; [code] = body.instruction())
    stores += WORDS_STORED[code] ?? 0;
  return Math.min(Math.max(1, stores), 8);
}

function countingCode(section: Reader, count: number, first: number): Uint8Array {
  const added = counting(first);
  let switches = 0;
  const parts = [Buffer.from(encoded(count))];
  for (let left = count; left > 0; left--) {
    const code = new Reader(section.sized());
    const pieces: Uint8Array[] = [];
    let copied = 0;
    const insert = (at: number, piece: Uint8Array): void => {
      pieces.push(code.bytes.subarray(copied, at), piece);
      copied = at;
    };
    code.skipNumbers(2 * code.number());
    while (code.at < code.bytes.length) {
      const start = code.at;
      const [instruction, detail] = code.instruction();
      if (instruction === LOOP) insert(code.at, added.turn(itemsPerTurn(code)));
      if (instruction === PREFIX && detail === COPY) insert(start, added.copy);
      if (instruction === SWITCH && detail === INSTRUCTION_CASES && ++switches) insert(start, added.instruction);
    }
    const body = Buffer.concat([...pieces, code.bytes.subarray(copied)]);
    parts.push(Buffer.from(encoded(body.length)), body);
  }
  if (switches !== 1) throw new Error('The interpreter’s loop cannot be found in this Pyodide.');
  return Buffer.concat(parts);
}
