import { COUNTERS } from '../../sandbox/python/kit.ts';
import { encoded, PREFIX, Reader, SECTION, SWITCH, withSections } from './wasm.ts';

const GLOBAL = 3;
const [LOOP, IF, END, GET, SET, COPY] = [0x03, 0x04, 0x0b, 0x23, 0x24, 10];
const LAST_BRANCH = 0x19;
const [I32_STORE, I64_STORE] = [0x36, 0x37];
const WORDS_STORED: Record<number, number> = { [I32_STORE]: 1, [I64_STORE]: 2 };
const [I64_CONST, I64_ABOVE, I64_ADD, I64_SUBTRACT, I64_SHIFT, I64_EXTEND] = [0x42, 0x56, 0x7c, 0x7d, 0x88, 0xad];
/** Of 64 bits: the two counts, and the turns of the instruction in hand. Of 32: a place to keep a length. */
const NEW_GLOBALS = [...Array<number[]>(3).fill([0x7e, 1, I64_CONST, 0, END]), [0x7f, 1, 0x41, 0, END]];
/** The interpreter picks each instruction with a switch on its byte. The last value is the default. */
const INSTRUCTION_CASES = 255;
/** What an instruction may do for nothing, such as to hash a key, take memory and set up a call. */
const FREE_TURNS = 32;

/**
 * Makes Python's WebAssembly count the instructions that it interprets, and the items that they pass over: each turn
 * of a loop in C, and each word that is copied. The counts are globals, which lie outside the module's memory, so
 * nothing that it interprets can change them, and it is all one by what name a built-in is reached.
 */
export function withCounters(wasm: Uint8Array): Uint8Array {
  let first = 0;
  return withSections(wasm, (id, section, count) => {
    const longer = (added: number[][]): Uint8Array =>
      Buffer.concat([
        Buffer.from(encoded(count + added.length)),
        section.bytes.subarray(section.at),
        Buffer.from(added.flat()),
      ]);
    if (id === SECTION.imports) first += globalsImported(section, count);
    if (id === SECTION.globals) {
      first += count;
      return longer(NEW_GLOBALS);
    }
    if (id === SECTION.exports)
      return longer(COUNTERS.map((name, at) => [name.length, ...Buffer.from(name), GLOBAL, ...encoded(first + at)]));
    return id === SECTION.code ? countingCode(section, count, first) : section.bytes;
  });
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
