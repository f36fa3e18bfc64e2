import type { Cell } from '../life/cell.ts';
import { Refusal } from '../life/errors.ts';

const MOST_CELLS_A_SIDE = 1000;

/** Reads columns and rows, as in `24x14`. */
export function parseSize(text: string, most = MOST_CELLS_A_SIDE): [columns: number, rows: number] {
  return readPair(text, /^([1-9]\d*)\s*[x×]\s*([1-9]\d*)$/i, '24x14', most);
}

/** Reads x and y, as in `2,3`. */
export function parsePlace(text: string): Cell {
  const [x, y] = readPair(text, /^(-?\d+)\s*,\s*(-?\d+)$/, '2,3');
  return { x, y };
}

function readPair(text: string, form: RegExp, example: string, most = MOST_CELLS_A_SIDE): [number, number] {
  const match = form.exec(text.trim());
  if (!match) throw new Refusal(`"${text}" should look like "${example}".`);
  const pair: [number, number] = [Number(match[1]), Number(match[2])];
  if (pair.some((value) => Math.abs(value) > most))
    throw new Refusal(`"${text}" is too large: the limit is ${most} cells a side.`);
  return pair;
}
