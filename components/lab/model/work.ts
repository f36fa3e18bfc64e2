import { formatRule, parseRule } from '../../../src/life/rule.ts';
import type { World } from '../../../src/life/world.ts';
import type { Carried, SavedPattern } from '../../../src/storage/kinds/lab-pattern.ts';
import type { LabState } from './state.ts';

/** One pattern in the lab, from its opening on. */
export interface LabWork extends Readonly<Omit<SavedPattern, 'rule' | 'edges'>> {
  readonly id: string;
  readonly world: World;
}

export function workOf(id: string, { rule, edges, ...rest }: SavedPattern): LabWork {
  return { ...rest, id, world: { rule: parseRule(rule), edges } };
}

export function savedOf({ id: _, world, ...rest }: LabWork): SavedPattern {
  return { ...rest, rule: formatRule(world.rule), edges: world.edges };
}

export function hasRun({ start, now }: Pick<LabWork, 'start' | 'now'>): boolean {
  return now.generation !== start.generation;
}

/** A selection that was moved or placed holds only its own cells, until it is dropped or the pattern runs. */
export function carriedIn({ work, selection }: Pick<LabState, 'work' | 'selection'>): Carried | undefined {
  return work.carried?.box === selection && !hasRun(work) ? work.carried : undefined;
}
