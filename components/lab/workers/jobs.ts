import { type CatalogueEntry, createCatalogue } from '../../../src/life/analysis/catalogue.ts';
import { identifyTree } from '../../../src/life/analysis/identify-tree.ts';
import type { Identity } from '../../../src/life/analysis/identity.ts';
import type { NamedStart } from '../../../src/life/analysis/named-start.ts';
import type { Progress } from '../../../src/life/analysis/pausable.ts';
import { Refusal } from '../../../src/life/errors.ts';
import type { Format } from '../../../src/life/formats/format-table.ts';
import { refuseOversizedFile } from '../../../src/life/formats/limits.ts';
import type { PatternFile, PatternToWrite } from '../../../src/life/formats/pattern-file.ts';
import { readPattern, readWithin } from '../../../src/life/formats/read.ts';
import { unzipped } from '../../../src/life/formats/unzip.ts';
import { type WriteOptions, writePattern } from '../../../src/life/formats/write.ts';
import type { CellTree } from '../../../src/life/tree/cell-tree.ts';
import type { World } from '../../../src/life/world.ts';
import * as links from '../../../src/storage/pattern-link.ts';
import * as edits from './edits.ts';

/** Work that may take any length of time. It keeps nothing between jobs, so Stop can end its worker and lose nothing. */
export const jobs = {
  ...edits,
  ...links,

  async read(source: Blob | string): Promise<PatternFile> {
    if (typeof source === 'string') return readPattern(source);
    refuseOversizedFile(source.size);
    const bytes = await source.arrayBuffer().catch(() => {
      throw new Refusal('That could not be read. It may be a folder, or a file that has since moved.');
    });
    return readWithin(await unzipped(new Uint8Array(bytes)));
  },

  write(
    file: PatternToWrite,
    format: Format,
    options?: WriteOptions,
    onProgress?: (fraction: number) => void,
  ): Promise<Uint8Array> {
    return writePattern(file, format, { ...options, onProgress });
  },

  identify(
    cells: CellTree,
    world: World,
    { names, starts }: Names,
    onProgress: (progress: Progress) => void,
  ): Promise<Identity> {
    return identifyTree(cells, world, createCatalogue(names), { starts, onProgress });
  },
};

/** What the course calls repeating objects, and every pattern of its library. */
export interface Names {
  readonly names: readonly CatalogueEntry[];
  readonly starts: readonly NamedStart[];
}

export type Jobs = typeof jobs;
