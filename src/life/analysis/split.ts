import { CellMap } from '../cell-map.ts';
import { nextGeneration } from '../list/next-generation.ts';
import type { Pattern } from '../pattern.ts';
import { livesOn, type Rule } from '../rule.ts';
import { neighboursOf, type World, wrap } from '../world.ts';
import type { Cycle } from './cycle.ts';
import { Groups } from './groups.ts';

/** A cell that is dead in the next generation, with the lineages of itself, if live, and of its live neighbours. */
interface Site {
  readonly centre: number | undefined;
  readonly around: readonly number[];
}

/**
 * Splits a periodic pattern into objects: the smallest parts that evolve the same alone.
 *
 * Every live cell belongs with the live cells round it a generation earlier, which over one period sorts the
 * cells into lineages. A lineage may still need another, to crowd out a cell that would live if it were alone:
 * the two halves of the aircraft carrier do. Lineages are joined until no such cell is left.
 */
export function splitObjects(pattern: Pattern, cycle: Cycle, world: World): Pattern[] {
  const { lineages, sites } = traceLineages(pattern, cycle, world);
  const objects = new Groups();
  const pending = [[...new Set(pattern.map((_, index) => lineages.leaderOf(index)))]];
  for (const members of pending) {
    const parts = members.length > 1 && separate(members, sitesAmong(sites, members), new Groups(), world.rule);
    if (parts) pending.push(...parts);
    else for (const member of members) objects.join(members[0] as number, member);
  }
  return objects.collect(pattern, (_, index) => lineages.leaderOf(index));
}

/** Each live cell carries the index of one of its ancestors in `pattern`. */
function traceLineages(pattern: Pattern, { period, dx, dy }: Cycle, world: World): { lineages: Groups; sites: Site[] } {
  const lineages = new Groups();
  const sites = new Map<string, Site>();
  let current = pattern;
  let ancestors = new CellMap<number>();
  for (const [index, cell] of pattern.entries()) ancestors.set(cell, index);
  for (let generation = 0; generation < period; generation++) {
    const nearby = new CellMap<number[]>();
    for (const cell of current) nearby.set(cell, []);
    for (const cell of current) {
      const ancestor = lineages.leaderOf(ancestors.get(cell) as number);
      for (const neighbour of neighboursOf(cell, world.edges)) {
        nearby.set(neighbour, [...(nearby.get(neighbour) ?? []), ancestor]);
      }
    }
    const heirs = new CellMap<number>();
    for (const [cell, around] of nearby.entries()) {
      const centre = ancestors.get(cell);
      const first = lineages.leaderOf(centre ?? (around[0] as number));
      if (livesOn(world.rule, centre !== undefined, around.length)) {
        heirs.set(cell, first);
        for (const other of around) lineages.join(first, other);
      } else if (around.some((other) => lineages.leaderOf(other) !== first)) {
        sites.set(`${centre}:${around}`, { centre, around });
      }
    }
    [current, ancestors] = [nextGeneration(current, world), heirs];
  }
  for (const [index, { x, y }] of pattern.entries()) {
    lineages.join(index, ancestors.get(wrap({ x: x + dx, y: y + dy }, world.edges)) as number);
  }
  const toLineages = ({ centre, around }: Site): Site => ({
    centre: centre === undefined ? centre : lineages.leaderOf(centre),
    around: around.map((member) => lineages.leaderOf(member)),
  });
  return { lineages, sites: [...sites.values()].map(toLineages) };
}

function sitesAmong(sites: readonly Site[], members: readonly number[]): Site[] {
  const among = new Set<number | undefined>(members);
  return sites
    .map(({ centre, around }) => ({
      centre: among.has(centre) ? centre : undefined,
      around: around.filter((member) => among.has(member)),
    }))
    .filter(({ around }) => around.length > 0);
}

/** Two or more parts that each evolve the same alone, or null. It backtracks where either of two joins would do. */
function separate(members: number[], sites: readonly Site[], groups: Groups, rule: Rule): number[][] | null {
  for (;;) {
    const needs = sites.map((site) => needAt(site, groups, rule)).filter((need) => need !== null);
    const forced = needs.filter(({ helpers }) => helpers.length === 1);
    for (const { part, helpers } of forced) groups.join(part, helpers[0] as number);
    if (forced.length > 0) continue;
    const parts = groups.collect(members, (member) => member);
    if (parts.length === 1) return null;
    const [need] = needs;
    if (!need) return parts;
    for (const helper of need.helpers) {
      const joined = groups.copy();
      joined.join(need.part, helper);
      const found = separate(members, sites, joined, rule);
      if (found) return found;
    }
    return null;
  }
}

/** A part that would make the site's cell live if it were alone, and the other parts that reach the cell. */
function needAt({ centre, around }: Site, groups: Groups, rule: Rule): { part: number; helpers: number[] } | null {
  const owner = centre === undefined ? centre : groups.leaderOf(centre);
  const neighbours = around.map((member) => groups.leaderOf(member));
  const parts = [...new Set(owner === undefined ? neighbours : [owner, ...neighbours])];
  const part = parts.find((one) => livesOn(rule, one === owner, neighbours.filter((other) => other === one).length));
  return part === undefined ? null : { part, helpers: parts.filter((other) => other !== part) };
}
