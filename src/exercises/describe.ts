import { parseSize } from '../input/geometry.ts';
import { countOf, formatNumber, listOf } from '../words/numbers.ts';
import { describeCensus } from '../words/objects.ts';
import type { Range, RequiredKind, Requirements } from './require-schema.ts';

/** Each kind as it follows "it". */
export const KIND_PHRASES: Record<RequiredKind, string> = {
  'still-life': 'is a still life',
  oscillator: 'is an oscillator',
  spaceship: 'is a spaceship',
  dies: 'dies out',
  settles: 'changes, then settles',
  gun: 'is a gun',
  puffer: 'is a puffer',
};

/** An entry of `not` is the name of an object, or an RLE. */
export function isRle(entry: string): boolean {
  return entry.trim().endsWith('!');
}

function describeRange(range: Range, unit: string): string {
  if (typeof range === 'number') return `exactly ${countOf(range, unit)}`;
  const { min, max } = range;
  if (min !== undefined && max !== undefined) return `${formatNumber(min)} to ${countOf(max, unit)}`;
  return min === undefined ? `at most ${countOf(max ?? 0, unit)}` : `at least ${countOf(min, unit)}`;
}

/** Each requirement in words, by its field. The page lists these, and feedback names them. */
export function describeRequirements(require: Requirements): Partial<Record<keyof Requirements, string>> {
  const { kind, name, period, speed, direction, population, box, lifespan, leaves, finalPeriod, oneObject, not } =
    require;
  const excluded = [...new Set(not?.map((entry) => (isRle(entry) ? `the pattern ${entry}` : `the ${entry}`)))];
  const phrases = {
    kind:
      kind &&
      listOf(
        [kind].flat().map((each) => KIND_PHRASES[each]),
        'disjunction',
      ),
    name: name && `is the ${name}`,
    period: period && `has least period ${period}`,
    speed: speed && `travels at ${speed}`,
    direction: direction && (direction === 'diagonal' ? 'travels diagonally' : 'travels along a row or a column'),
    population: population !== undefined && `has ${describeRange(population, 'live cell')}`,
    box: box && `fits in a box of ${parseSize(box).join(' by ')}`,
    lifespan: lifespan !== undefined && `takes ${describeRange(lifespan, 'generation')} to settle or die`,
    leaves:
      leaves &&
      (Object.keys(leaves).length > 0 ? `leaves ${describeCensus(leaves)}, and nothing else` : 'leaves nothing'),
    finalPeriod: finalPeriod && `ends up repeating with period ${finalPeriod}`,
    oneObject: oneObject && 'is one object',
    not: excluded.length > 0 && `is not ${listOf(excluded, 'disjunction')}`,
  };
  return Object.fromEntries(
    Object.entries(phrases).flatMap(([field, phrase]) => (phrase ? [[field, `it ${phrase}`]] : [])),
  );
}
