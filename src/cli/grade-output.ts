import { closeSync, existsSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import type { NamedFile } from '../gradebook/index.ts';
import { senderOf } from '../gradebook/intake/sender.ts';
import { ContentError } from '../input/content-error.ts';
import { decodeText } from '../input/text.ts';
import { identityOf, STANDARD_INPUT, writeNamed } from './files.ts';

const START_BYTES = 4096;

export interface Targets {
  readonly out?: string;
  readonly feedback?: string;
}

/** The first few bytes of a file, however large it is. */
export function startOf(path: string): Uint8Array {
  const [file, bytes] = [openSync(path, 'r'), new Uint8Array(START_BYTES)];
  try {
    return bytes.subarray(0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

/**
 * Whether a file among the submissions is what an earlier run wrote there, which this run may pass over and replace.
 * It must be where this run writes, and look the part: a table with a row of headings, or feedback.
 */
export function isEarlierOutput(path: string, { out, feedback }: Targets): boolean {
  const isAt = (own: string, target: string | undefined): boolean =>
    target !== undefined && identityOf(own) === identityOf(target);
  if (isAt(path, out)) return !senderOf(path) && /^[^{\n]+,[^{\n]+\r\n[^{]*$/.test(decodeText(startOf(path)));
  const isFeedback = /-feedback(-\d+)?\.txt$/.test(path) && isAt(dirname(path), feedback);
  return isFeedback && decodeText(startOf(path)).startsWith('Feedback on ');
}

/** Any other table than one with these headings is someone's file, and not an earlier run's. */
export function hasSameHeadings(path: string, csv: string): boolean {
  const headingsOf = (bytes: Uint8Array): string | undefined => decodeText(bytes).split('\r\n', 1)[0];
  return headingsOf(startOf(path)) === headingsOf(Buffer.from(csv));
}

/** Refuses a target that is an input, or a file of the course, by whatever path or link. */
export function refuseClashes(
  targets: readonly { readonly path: string; readonly option: string }[],
  inputs: readonly string[],
  course: string,
): void {
  const taken = new Set(inputs.map((input) => identityOf(input === STANDARD_INPUT ? 0 : input)));
  const isCourseFile = (path: string): boolean =>
    /\.(ya?ml|mdx|rle)$/.test(path) && existsSync(course) && path.startsWith(realpathSync(course) + sep);
  for (const { path, option } of targets) {
    // "new/../a" leads nowhere until the folder "new" is made.
    const isInput = [path, resolve(path)].some(
      (each) =>
        identityOf(each) &&
        statSync(each).isFile() &&
        (taken.has(identityOf(each)) || isCourseFile(realpathSync(each))),
    );
    if (isInput)
      throw new ContentError(path, `this file is an input, and ${option} would overwrite it. Choose another name.`);
  }
}

/** Writes nothing unless every file can go where it should. */
export function writeResults(
  { out, feedback }: Targets,
  results: { readonly csv: string; readonly feedback: () => readonly NamedFile[] },
  inputs: readonly string[],
  course: string,
): void {
  const notes = (feedback === undefined ? [] : results.feedback()).map(({ name, bytes }) => ({
    path: join(feedback ?? '', name),
    option: '--feedback',
    content: bytes,
  }));
  const table = out === undefined ? [] : [{ path: out, option: '--out', content: results.csv }];
  refuseClashes([...table, ...notes], inputs, course);
  if (feedback !== undefined && identityOf(feedback) && !statSync(feedback).isDirectory())
    throw new ContentError(feedback, 'this is a file, and --feedback wants a folder.');
  if (
    out !== undefined &&
    [feedback, ...notes.map(({ path }) => path)].some((path) => path && resolve(path) === resolve(out))
  )
    throw new ContentError(out, '--out and --feedback would both write here. Choose another name.');
  for (const { path, content } of [...table, ...notes]) writeNamed(path, content);
}
