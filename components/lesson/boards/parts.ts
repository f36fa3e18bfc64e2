import { z } from 'zod';
import { findFact } from '../../../src/course/facts.ts';
import { findPattern, type LibraryPattern } from '../../../src/course/library.ts';
import { ContentError, parseOrRefuse, suggest } from '../../../src/input/content-error.ts';
import type { Part } from '../../../src/site/lesson-data.ts';
import { capitalised, formatNumber, listOf, spelledOut } from '../../../src/words/numbers.ts';
import { describeCensus } from '../../../src/words/objects.ts';

export type Library = readonly LibraryPattern[];

export const ANNOTATIONS = ['Label', 'Arrow', 'Region'];

/** A prop that is written bare, as in `follow`. */
export const flag = z.boolean('takes no value. Write its name alone, or leave it out').optional();

/** A prop that is a whole number, in quotation marks or in braces. */
export function wholeNumber(least: number, most: number): z.ZodType<number> {
  const problem = 'give a whole number, such as "12"';
  return z
    .custom((given) => /^\d+$/.test(String(given).trim()), problem)
    .transform(Number)
    .pipe(z.number().min(least).max(most));
}

/** A figure's props, with the parts that were written between its tags set apart. `allowed` names those that it takes. */
export function splitParts(
  { figureParts, ...given }: Record<string, unknown>,
  allowed: readonly string[],
): { given: Record<string, unknown>; parts: Part[] } {
  const parts: Part[] = JSON.parse(String(figureParts ?? '[]'));
  refuseOthers(parts, allowed, String(given.figureTag));
  return { given, parts };
}

export function named(parts: readonly Part[], ...names: string[]): Part[] {
  return parts.filter(({ name }) => names.includes(name));
}

/** Checks a part's props, and gives them with its words and the parts inside it, which `allowed` names. */
export function readPart<Shape extends z.ZodRawShape>(
  { name, where, attributes, children }: Part,
  shape: Shape,
  library: Library,
  allowed: readonly string[] = [],
): { props: z.output<z.ZodObject<Shape>>; text: string; parts: Part[] } {
  const stray = Object.keys(attributes).find((prop) => !Object.hasOwn(shape, prop));
  if (stray) throw new ContentError(where, `unknown prop "${stray}". ${suggest(stray, Object.keys(shape))}`);
  const inner = children.filter((child) => typeof child !== 'string');
  refuseOthers(inner, [...allowed, 'Fact'], name);
  const words = children.map((child) =>
    typeof child === 'string' ? child : child.name === 'Fact' ? factIn(child, library) : '',
  );
  return {
    props: parseOrRefuse(z.object(shape), attributes, where),
    text: words.join('').replace(/\s+/g, ' ').trim(),
    parts: named(inner, ...allowed),
  };
}

function refuseOthers(parts: readonly Part[], allowed: readonly string[], parent: string): void {
  const stray = parts.find(({ name }) => !allowed.includes(name));
  if (!stray) return;
  const mend = suggest(stray.name, allowed, `It takes ${listOf(allowed.map((name) => `<${name}>`))}.`);
  throw new ContentError(stray.where, `<${parent}> takes no <${stray.name}>. ${mend}`);
}

function factIn(fact: Part, library: Library): string {
  const shape = { of: z.string(), is: z.string(), as: z.enum(['word', 'Word']).optional() };
  const { of, is, as } = readPart(fact, shape, library).props;
  const value = findFact(findPattern(library, of, fact.where), is, fact.where);
  const numeral = as ? spelledOut : formatNumber;
  const text = typeof value === 'object' ? describeCensus(value) : typeof value === 'number' ? numeral(value) : value;
  return as === 'Word' ? capitalised(text) : text;
}
