import { strFromU8 } from 'fflate';
import type { PatternFile, PatternToWrite } from '../life/formats/pattern-file.ts';
import { readPattern } from '../life/formats/read.ts';
import { formatRleBody, parseRleBody } from '../life/formats/rle.ts';
import { writePattern } from '../life/formats/write.ts';
import { translate } from '../life/pattern.ts';
import { formatRule, parseRule } from '../life/rule.ts';
import { treeOf } from '../life/tree/builder.ts';
import { bytesOfTree, type CellTree } from '../life/tree/cell-tree.ts';
import { exactBoundsOf, populationOf } from '../life/tree/measure.ts';
import { cellsOf } from '../life/tree/unfold.ts';
import { LIFE_ON_PLANE } from '../life/world.ts';
import { type LabLink, type Outlook, packLabLink, unpackLabLink } from './lab-link.ts';

const MOST_CELLS_AS_RLE = 300_000n;
/** A tree of this size is far past any link, so it is not worth writing out to see. */
const HOPELESS_BYTES = 2_000_000;
const HIGHEST_SAFE_LEVEL = 52;

/** The part after `#` of a link to all of this, or null if it would be too long. */
export async function writeLink(file: PatternToWrite, outlook: Outlook): Promise<string | null> {
  const { world, name, generation } = file;
  const rest = { rule: formatRule(world.rule), edges: world.edges, name, generation: generation?.toString(), outlook };
  const fragments = (await spellingsOf(file.cells)).flatMap((cells) => packLabLink({ cells, ...rest }) ?? []);
  return fragments.sort((a, b) => a.length - b.length)[0] ?? null;
}

/** RLE is the shorter for a soup, and macrocell for anything that repeats itself. */
async function spellingsOf(cells: CellTree): Promise<LabLink['cells'][]> {
  if (bytesOfTree(cells) > HOPELESS_BYTES) return [];
  const spellings: LabLink['cells'][] = [];
  if (cells.root) spellings.push({ macrocell: strFromU8(await writePattern({ cells, world: LIFE_ON_PLANE }, 'mc')) });
  if (cells.level <= HIGHEST_SAFE_LEVEL && populationOf(cells) <= MOST_CELLS_AS_RLE) {
    const { x = 0n, y = 0n } = exactBoundsOf(cells) ?? {};
    spellings.push({ rle: formatRleBody(cellsOf(cells)), x: Number(x), y: Number(y) });
  }
  return spellings;
}

export function readLink(fragment: string): { file: PatternFile; outlook?: Outlook } {
  const { cells, rule, edges, name, generation = '0', outlook } = unpackLabLink(fragment);
  const tree =
    'rle' in cells ? treeOf(translate(parseRleBody(cells.rle), cells.x, cells.y)) : readPattern(cells.macrocell).cells;
  const world = { rule: parseRule(rule), edges };
  return { file: { cells: tree, world, statesRule: true, name, generation: BigInt(generation) }, outlook };
}
