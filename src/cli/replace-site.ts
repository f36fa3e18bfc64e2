import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { savedFilesOf } from '../build/offline/write-worker.ts';
import { orRefuse } from './files.ts';

const DRAFT = '.gliderbook-draft';
/** Files named by their content. The folder is the build's alone. */
const ASSETS = '_astro';

/** Hidden files do not count, so a fresh repository will do. */
export function refuseOtherFolder(outDir: string, where: string): void {
  const names = existsSync(outDir) ? orRefuse(where, () => readdirSync(outDir)) : [];
  if (names.some((name) => !name.startsWith('.')) && !savedFilesOf(outDir)) {
    throw new Error(
      `${where} holds files that are not a built site, and a build could overwrite them. Choose another folder.`,
    );
  }
}

/** The new site is copied in full before any of the old one goes. Files that no build made stay. */
export function replaceSite(outDir: string, siteDir: string): void {
  const draft = join(outDir, DRAFT);
  const old = [...(savedFilesOf(outDir) ?? []), ...filesIn(join(outDir, ASSETS)).map((file) => join(ASSETS, file))];
  const files = filesIn(siteDir);
  try {
    cpSync(siteDir, draft, { recursive: true });
    for (const file of files) {
      mkdirSync(dirname(join(outDir, file)), { recursive: true });
      renameSync(join(draft, file), join(outDir, file));
    }
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  for (const file of old) if (!existsSync(join(siteDir, file))) removeWithEmptyFolders(join(outDir, file));
}

function filesIn(folder: string): string[] {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return paths.filter((path) => statSync(join(folder, path)).isFile());
}

function removeWithEmptyFolders(file: string): void {
  if (!existsSync(file)) return;
  rmSync(file);
  for (let folder = dirname(file); readdirSync(folder).length === 0; folder = dirname(folder)) rmdirSync(folder);
}
