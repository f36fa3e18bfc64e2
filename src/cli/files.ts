import {
  accessSync,
  constants,
  fstatSync,
  lstatSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import type { NamedFile } from '../gradebook/index.ts';
import { ContentError } from '../input/content-error.ts';

export const STANDARD_INPUT = '-';

/** A file that the command cannot do without. */
export async function readNamed(path: string): Promise<NamedFile> {
  if (path === STANDARD_INPUT) return { name: 'standard input', bytes: await buffer(process.stdin) };
  return { name: path, bytes: orRefuse(path, () => readFileSync(path)) };
}

/** Writes a file whole or not at all. A link is followed, and a file that is replaced keeps its mode and owner. */
export function writeNamed(path: string, content: string | Uint8Array): void {
  orRefuse(path, () => {
    // `/dev/stdout` may lead to a log that the shell is adding to.
    const identity = identityOf(path);
    const stream = identity && [process.stdout, process.stderr].find(({ fd }) => identityOf(fd) === identity);
    if (stream) return void stream.write(content);
    const old = statSync(path, { throwIfNoEntry: false });
    if (old && !old.isFile()) return writeFileSync(path, content);
    if (old) accessSync(path, constants.W_OK);
    // Loaded late, since it takes Ctrl-C over, and work that never pauses could then not be stopped.
    const atomically: typeof import('atomically') = createRequire(import.meta.url)('atomically');
    // Its own write takes a short one, as on a full disk, for a whole one. Node's does not.
    atomically.writeFileSync(endOfLinks(path), undefined, { tmpCreated: (draft) => writeFileSync(draft, content) });
  });
}

/** Where a link leads, even if nothing is there yet. */
function endOfLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return endOfLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** Call it before any work. An input may be `-`, which the shell may have led from a file. */
export function refuseOverwriting(out: string, inputs: readonly string[]): void {
  const target = out !== STANDARD_INPUT && identityOf(out);
  const isTarget = (input: string): boolean => identityOf(input === STANDARD_INPUT ? 0 : input) === target;
  if (target && statSync(out).isFile() && inputs.some(isTarget))
    throw new ContentError(out, 'this file is an input, and --out would overwrite it. Choose another name.');
}

/** Names a file whatever path, link or descriptor leads to it. */
export function identityOf(file: string | number): string | undefined {
  try {
    const { dev, ino } =
      typeof file === 'number' ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

export function orRefuse<Value>(path: string, act: () => Value): Value {
  try {
    return act();
  } catch (error) {
    throw new ContentError(path, `${describeFault(error)}.`);
  }
}

export function describeFault(error: unknown): string {
  const { errno = 0, code, message } = error as NodeJS.ErrnoException;
  return code === 'EISDIR'
    ? 'this is a folder, and a file is wanted'
    : (getSystemErrorMap().get(errno)?.[1] ?? message);
}
