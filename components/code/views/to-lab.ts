import { FORMATS } from '../../../src/life/formats/format-table.ts';
import { writePattern } from '../../../src/life/formats/write.ts';
import type { CellTree, ExactBox } from '../../../src/life/tree/cell-tree.ts';
import { roundedBox } from '../../../src/life/tree/measure.ts';
import type { World } from '../../../src/life/world.ts';
import { withBase } from '../../../src/site/with-base.ts';
import { writeLink } from '../../../src/storage/pattern-link.ts';
import { download } from '../../ui/download.ts';

export interface LabPattern {
  readonly cells: CellTree;
  readonly world: World;
  readonly generation: bigint;
  readonly bounds: ExactBox;
}

/** Goes to the lab with the whole pattern in view. If no link can hold it, it saves a file and says false. */
export async function takeToLab({ bounds, ...file }: LabPattern): Promise<boolean> {
  const { x, y, width, height } = roundedBox(bounds);
  const cellSizePx = Math.min(16, (0.8 * innerWidth) / width, (0.5 * innerHeight) / height);
  const camera = { x: x + width / 2, y: y + height / 2, cellSizePx, following: true };
  const fragment = await writeLink(file, { camera, stepPower: 0, stepsPerSecond: 30 });
  if (fragment) location.assign(`${withBase('/lab/')}#${fragment}`);
  else download(`pattern.${FORMATS.mc.extension}`, (await writePattern(file, 'mc')) as BlobPart, FORMATS.mc.mediaType);
  return fragment !== null;
}
