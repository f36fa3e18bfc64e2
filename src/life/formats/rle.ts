import type { Cell } from '../cell.ts';
import { Refusal } from '../errors.ts';
import { atOrigin, type Pattern } from '../pattern.ts';

/** The most live cells that an RLE may list: far above any lesson's, and few enough to hold as a list. */
const MAX_RLE_CELLS = 2_000_000;

/** One run of an RLE body: `b` is dead cells, `o` is live cells and `$` is ends of rows. */
export interface CellRun {
  readonly count: number;
  readonly tag: 'b' | 'o' | '$';
}

/** Hears a run, and the cell at which it begins when the first begins at 0, 0. */
export type RunVisitor = (tag: CellRun['tag'], count: number, x: number, y: number) => void;

export interface ScanOptions {
  /** Numbers the lines in a refusal. Default 1. */
  readonly firstLine?: number;
  /** The marks for a live cell and for a dead one. Default `oO` and `bB.`. */
  readonly live?: string;
  readonly dead?: string;
  /** Default `MAX_RLE_CELLS`. */
  readonly maxCells?: number;
}

const TAGS = [undefined, 'b', 'o', '$'] as const;

/**
 * The one grammar of an RLE body: it visits each run up to the closing `!`, and keeps only a count.
 * A body may come in pieces, each of whole runs, with any `!` in the last.
 */
export function scanRuns(
  pieces: string | Iterable<string>,
  visit?: RunVisitor,
  options: ScanOptions = {},
): { population: number; rows: number } {
  const { firstLine = 1, live = 'oO', dead = 'bB.', maxCells = MAX_RLE_CELLS } = options;
  const kinds = new Uint8Array(128);
  for (const [kind, marks] of [dead, live, '$'].entries())
    for (const mark of marks) kinds[mark.charCodeAt(0)] = kind + 1;
  let [line, lineOfDigits, digitsAt, number, population, x, y] = [firstLine, firstLine, -1, 0, 0, 0, 0];
  let body = '';
  for (body of typeof pieces === 'string' ? [pieces] : pieces) {
    for (let at = 0; at < body.length; at++) {
      const code = body.charCodeAt(at);
      const tag = TAGS[code < 128 ? (kinds[code] as number) : 0];
      if (tag) {
        const count = digitsAt < 0 ? 1 : number;
        if (count === 0) throw refusalAt(line, 'has a run of length 0. Was the letter "o" meant?');
        if (tag === 'o') population += count;
        if (population > maxCells || (tag === '$' ? y : x) + count > Number.MAX_SAFE_INTEGER) {
          const limit = `passes the limit of ${maxCells.toLocaleString('en')} live cells`;
          const fault = population > maxCells ? limit : 'takes its coordinates past 2^53';
          throw refusalAt(line, `has a run count, ${digitsIn(body, digitsAt)}, that ${fault}.`);
        }
        visit?.(tag, count, x, y);
        if (tag === '$') y += count;
        x = tag === '$' ? 0 : x + count;
        digitsAt = -1;
        number = 0;
      } else if (code >= 48 && code <= 57) {
        if (digitsAt < 0) digitsAt = at;
        number = number * 10 + (code - 48);
        lineOfDigits = line;
      } else if (code === 10) line++;
      else if (code === 33) break;
      else if (body.charAt(at).trim()) {
        const [mark] = body.slice(at, at + 2);
        throw refusalAt(line, `holds "${mark}". Only numbers, "b", "o", "$" and "!" belong there.`);
      }
    }
  }
  if (digitsAt >= 0) {
    const digits = digitsIn(body, digitsAt);
    throw refusalAt(lineOfDigits, `ends with the number ${digits}, which needs a "b", "o" or "$" after it.`);
  }
  return { population, rows: x > 0 || y > 0 ? y + 1 : 0 };
}

/** An RLE body's runs, each with the cell at which it begins. */
export function runsOf(body: string, options?: ScanOptions): (CellRun & Cell)[] {
  const runs: (CellRun & Cell)[] = [];
  scanRuns(body, (tag, count, x, y) => runs.push({ count, tag, x, y }), options);
  return runs;
}

/** Reads the body of an RLE, such as `bo$2bo$3o!`, starting at 0, 0. */
export function parseRleBody(body: string, options?: ScanOptions): Pattern {
  const cells: Cell[] = [];
  for (const { count, tag, x, y } of runsOf(body, options)) {
    if (tag === 'o') for (let done = 0; done < count; done++) cells.push({ x: x + done, y });
  }
  return cells;
}

/** Writes the body of an RLE, on one line, from the top left corner of the pattern's bounds. */
export function formatRleBody(pattern: Pattern): string {
  const runs: { count: number; tag: CellRun['tag'] }[] = [];
  const add = (count: number, tag: CellRun['tag']): void => {
    const last = runs.at(-1);
    if (last?.tag === tag) last.count += count;
    else if (count > 0) runs.push({ count, tag });
  };
  let pen: Cell = { x: 0, y: 0 };
  for (const { x, y } of atOrigin(pattern)) {
    add(y - pen.y, '$');
    add(y === pen.y ? x - pen.x : x, 'b');
    add(1, 'o');
    pen = { x: x + 1, y };
  }
  return `${runs.map(formatRun).join('')}!`;
}

export function formatRun({ count, tag }: CellRun): string {
  return count === 1 ? tag : `${count}${tag}`;
}

export function refusalAt(line: number, fault: string): Refusal {
  return new Refusal(`Line ${line} of the RLE ${fault}`);
}

function digitsIn(body: string, start: number): string {
  const digits = start < 0 ? '1' : body.slice(start, start + 99).replace(/\s|[^\d\s].*/gs, '');
  return digits.length > 20 ? `${digits.slice(0, 20)}…` : digits;
}
