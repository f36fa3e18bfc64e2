import type { Cell } from '../../../life/cell.ts';
import { patternOf } from '../../../life/pattern.ts';
import { parseRule } from '../../../life/rule.ts';
import { LIFE_ON_PLANE } from '../../../life/world.ts';
import type { CellResult, Language } from '../../../sandbox/requests.ts';
import { shortened } from '../../../sandbox/values/text.ts';
import type { CheckContext } from '../../check/context.ts';
import { checkRequirements } from '../../check/requirements.ts';
import { describeMiss, type Finding } from '../../result.ts';
import { sameValue } from '../code/values.ts';
import { LONGEST_VALUE, nameOf, requirementOf, valueInWords, wantedOf } from './check-words.ts';
import { type Check, codeIn } from './schema.ts';

export interface Probed {
  readonly check: Check;
  readonly number: number;
  readonly result: CellResult;
  readonly expected: unknown;
  readonly language: Language;
}

/** Whether a value passes its check. Null if the engine cannot tell within its budget. */
export async function judge(probed: Probed, context: CheckContext): Promise<Finding | null> {
  const { check, number, language } = probed;
  const miss = await missOf(probed, context);
  if (miss === null) return null;
  const finding = { requirement: requirementOf(check, number), met: !miss };
  if (!miss) return finding;
  const fault = `It fails ${nameOf(check, number)}.`;
  const code = shortened((codeIn(check.value, language) ?? '').trim(), LONGEST_VALUE);
  // Gradescope shows a student the detail at once, and never the case. An error's message may quote the input.
  const [given, found] = [[{ label: 'The check', text: code }], { label: 'What came of it', text: miss }];
  return check.hidden
    ? { ...finding, fault, failedCase: { size: number, given, found, printed: [] } }
    : { ...finding, fault, detail: miss };
}

/** What is wrong, in a sentence or two. */
async function missOf(
  { check, result: { value, fault }, expected, language }: Probed,
  context: CheckContext,
): Promise<string | undefined | null> {
  if (fault) return fault.message.replace(/(?<![.?!])$/, '.');
  const found = valueInWords(value, language);
  if (!check.require) {
    if (matches(value, expected, check)) return undefined;
    return `It gives ${found}, and should give ${wantedOf(check, expected, language)}.`;
  }
  const cells = cellsIn(value);
  if (!cells) return `It gives ${found}, and should give a pattern.`;
  const world = check.rule ? { ...LIFE_ON_PLANE, rule: parseRule(check.rule) } : LIFE_ON_PLANE;
  const findings = await checkRequirements(patternOf(cells), world, check.require, context);
  const missed = findings?.filter(({ met }) => !met);
  return missed ? missed.map(describeMiss).join(' ') || undefined : null;
}

/** One check serves both languages, so both get Python's looser equality. */
export function matches(found: unknown, expected: unknown, check: Pick<Check, 'tolerance' | 'anyOrder'>): boolean {
  return sameValue(found, expected, { ...check, comparesLoosely: true, isLenient: true });
}

/** The cells of a pattern, or of any collection of [x, y] pairs. */
function cellsIn(value: unknown): Cell[] | undefined {
  const pairs: unknown[] | undefined = Array.isArray(value) || value instanceof Set ? [...value] : undefined;
  const isNear = (at: unknown): boolean => Number.isInteger(at) && Math.abs(at as number) <= 1_000_000;
  const isPair = (pair: unknown): pair is [number, number] =>
    Array.isArray(pair) && pair.length === 2 && pair.every(isNear);
  return pairs?.every(isPair) ? pairs.map(([x, y]) => ({ x, y })) : undefined;
}
