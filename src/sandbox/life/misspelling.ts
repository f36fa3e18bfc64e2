import { distance } from 'fastest-levenshtein';
import { Refusal } from '../../life/errors.ts';
import { shortened } from '../values/text.ts';
import { IDENTITY_FIELDS, LIFE_FUNCTIONS, PATTERN_METHODS, PATTERN_PROPERTIES } from './api.ts';

/** A result is plain data, which code may fairly ask for a field that it lacks. So only a near miss is refused. */
const OWNERS: Record<string, { called: string; names: readonly string[]; isData?: boolean }> = {
  Life: { called: 'Life', names: Object.keys(LIFE_FUNCTIONS) },
  pattern: { called: 'A pattern', names: Object.keys({ ...PATTERN_PROPERTIES, ...PATTERN_METHODS }) },
  identify: { called: 'What identify gives', names: IDENTITY_FIELDS, isData: true },
  bounds: { called: 'A box', names: ['x', 'y', 'width', 'height'], isData: true },
};

/** `await` and `JSON.stringify` ask every object for these. */
const PROBES = ['then', 'toJSON'];

const NOT_AN_ARRAY =
  'A pattern is not an array: toMatrix() gives its rows. If this line begins with "[", end the one above with a semicolon.';

/** The known name that differs only in capitals and underscores, or by a slip or two. */
export function likelyName(name: string, known: readonly string[]): string | undefined {
  const bare = (text: string): string => text.slice(0, 100).toLowerCase().replaceAll('_', '');
  const sorted = (text: string): string => [...bare(text)].sort().join('');
  const gapTo = (other: string): number => {
    const gap = distance(bare(name), bare(other));
    return gap === 2 && sorted(name) === sorted(other) ? 1 : gap;
  };
  const [nearest] = known.filter((other) => other !== name).sort((a, b) => gapTo(a) - gapTo(b));
  return nearest && gapTo(nearest) <= name.length / 4 + (name.length > 5 ? 0.5 : 0) ? nearest : undefined;
}

/** JavaScript would give undefined for `pattern.populaton`, and the code would go on to a wrong result. */
export function refuseMissing(owner: string, name: string): undefined {
  const { called = owner, names = [], isData } = OWNERS[owner] ?? {};
  if (owner === 'pattern' && /^-?\d+$/.test(name)) throw new Refusal(NOT_AN_ARRAY);
  const meant = likelyName(name, names);
  if (PROBES.includes(name) || names.includes(name) || (isData && !meant)) return;
  const mend = meant ? `Did you mean "${meant}"?` : `It has ${names.join(', ')}.`;
  throw new Refusal(`${called} has no "${shortened(name, 60)}". ${mend}`);
}

/**
 * JavaScript for a cell's machine, which refuses the commonest slips on the language's own objects. They are listed,
 * since a proxy behind every array would slow it. An exercise's answer goes without, so that no mark depends on it.
 */
export const COMMON_SLIPS = `for (const [owners, meant, slips] of [
  [[Array.prototype, String.prototype], 'length', 'Length lenght lenth lengh legth legnth lengt lengeth'],
  [[Math], 'PI', 'pi Pi'],
]) for (const owner of owners) for (const slip of slips.split(' ')) Object.defineProperty(owner, slip, {
  get() { throw new Error('There is no property "' + slip + '". Did you mean "' + meant + '"?'); },
  set(value) { Object.defineProperty(this, slip, { value, writable: true, enumerable: true, configurable: true }); },
  configurable: true,
});`;
