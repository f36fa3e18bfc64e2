import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { isMainThread, parentPort, workerData } from 'node:worker_threads';
import { nodeSandbox } from '../build/node-sandbox.ts';
import type { LibraryPattern } from '../course/library.ts';
import { catalogueEntries } from '../course/pattern-schema.ts';
import { readAssignment } from '../exercises/assignment.ts';
import { ASSIGNMENT_FILE, type PackedAssignment } from '../gradescope/autograder-zip.ts';
import { markSubmission } from '../gradescope/mark-submission.ts';
import { submittersIn } from '../gradescope/submitters.ts';
import { createCatalogue } from '../life/analysis/catalogue.ts';
import { serve } from '../sandbox/serve.ts';
import { readSubmissions } from './grade-files.ts';
import { printable } from './terminal.ts';

/** Gradescope ends a run after ten minutes, and then gives 0 for everything. */
const TIME_ALLOWED_MS = 8 * 60_000;

/** The program in a Gradescope autograder. It is bundled as one file in `source/`, which is its sandbox's worker too. */
export async function start(quickJs: BufferSource, library: readonly LibraryPattern[]): Promise<void> {
  if (isMainThread) return markUpload(library);
  const perform = serve(WebAssembly.compile(quickJs), workerData, (report) => parentPort?.postMessage(report));
  parentPort?.on('message', perform);
}

async function markUpload(library: readonly LibraryPattern[]): Promise<void> {
  const program = new URL(import.meta.url);
  const readJson = (path: string): unknown => JSON.parse(readFileSync(path, 'utf8'));
  process.chdir(fileURLToPath(new URL('..', program)));
  const { file, bank } = readJson(fileURLToPath(new URL(ASSIGNMENT_FILE, program))) as PackedAssignment;
  const metadata = existsSync('submission_metadata.json') ? readJson('submission_metadata.json') : undefined;

  // From inside the folder, the files are named as the student knows them.
  process.chdir('submission');
  const intake = await readSubmissions(['.'], []);
  process.chdir('..');

  const { results, log } = await markSubmission(
    readAssignment(file, bank, ASSIGNMENT_FILE),
    intake,
    submittersIn(metadata),
    {
      library,
      catalogue: createCatalogue(catalogueEntries(library)),
      sandbox: nodeSandbox(undefined, program),
      signal: AbortSignal.timeout(TIME_ALLOWED_MS),
    },
  );
  mkdirSync('results', { recursive: true });
  writeFileSync('results/results.json', JSON.stringify(results, null, 2));
  console.log(log.map(printable).join('\n'));
}
