import { countOf, formatNumber } from '../../words/numbers.ts';
import { LifePattern } from '../life/life-pattern.ts';
import { isOpaque } from './wire.ts';

const MOST_ITEMS = 100;
const DEEPEST = 4;
const LINE_WIDTH = 72;

/** A value much as it would be written in code, on one line if it fits. Long lists are cut short, and say so. */
export function textOf(value: unknown, depth = 0): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (isOpaque(value)) return value.opaque;
  if (value instanceof LifePattern) return `[pattern: ${summaryOf(value)}]`;
  if (depth > DEEPEST) return '…';

  const inner = (item: unknown): string => textOf(item, depth + 1);
  if (Array.isArray(value)) return list('[', value, inner, ']');
  if (value instanceof Set) return list('Set {', [...value], inner, '}');
  if (value instanceof Map) return list('Map {', [...value], (pair) => pair.map(inner).join(' => '), '}');
  const keyOf = (key: string): string => (/^[\w$]+$/.test(key) ? key : JSON.stringify(key));
  return list('{', Object.entries(value), ([key, item]) => `${keyOf(key)}: ${inner(item)}`, '}');
}

/** The same, except that a string is its own text. */
export function plainTextOf(value: unknown): string {
  return typeof value === 'string' ? value : textOf(value);
}

export function summaryOf({ population, generation }: LifePattern): string {
  return `${countOf(population, 'cell')}${generation ? ` at generation ${formatNumber(generation)}` : ''}`;
}

export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

function list<Item>(open: string, items: readonly Item[], write: (item: Item) => string, close: string): string {
  const parts = items.slice(0, MOST_ITEMS).map((item) => write(item));
  if (items.length > MOST_ITEMS) parts.push(`… ${formatNumber(items.length - MOST_ITEMS)} more`);
  const line = parts.join(', ');
  const isFlat = open !== '{' && items.every((item) => typeof item !== 'object');
  const gap = close === '}' && line ? ' ' : '';
  if (isFlat || (line.length <= LINE_WIDTH && !line.includes('\n'))) return open + gap + line + gap + close;
  return `${open}\n  ${parts.join(',\n').replaceAll('\n', '\n  ')}\n${close}`;
}
