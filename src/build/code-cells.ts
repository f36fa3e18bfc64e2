import type { LibraryPattern } from '../course/library.ts';
import { catalogueEntries } from '../course/pattern-schema.ts';
import { ContentError } from '../input/content-error.ts';
import type { LessonCell } from '../site/lesson-data.ts';
import type { BuiltPage } from './built-pages.ts';
import { nodeSandbox } from './node-sandbox.ts';

/** Longer than a reader's, so that a busy machine does not fail a build. */
export const TIME_LIMIT_MS = 60_000;

/** Runs every `<CodeCell>` of a built page as a reader would, and refuses one that does not end as it says. */
export async function runCodeCells(
  { document }: Pick<BuiltPage, 'document'>,
  library: readonly LibraryPattern[],
  where: string,
): Promise<void> {
  const elements = [...document.querySelectorAll('[data-code-cell]')];
  if (elements.length === 0) return;
  const sandbox = nodeSandbox({ library, catalogue: catalogueEntries(library) });
  try {
    for (const element of elements) {
      const cells: LessonCell[] = JSON.parse(element.getAttribute('data-code-cell') ?? '');
      const [id, fails] = [cells.at(-1)?.id, element.hasAttribute('data-fails')];
      const refuse = (problem: string): ContentError => new ContentError(`${where}: code cell "${id}"`, problem);
      const fault = (await sandbox.run(cells, { timeLimitMs: fails ? undefined : TIME_LIMIT_MS })).at(-1)?.fault;
      if (!fault && fails) throw refuse('it is marked "fails", and runs to its end. Remove that prop.');
      if (!fault || (fails && fault.kind !== 'unavailable')) continue;
      const line = fault.line ? `line ${fault.line}${fault.cellId === id ? '' : ` of "${fault.cellId}"`}: ` : '';
      throw refuse(`${line}${fault.message} Mend the code or, if failing is the point, add the prop "fails".`);
    }
  } finally {
    sandbox.dispose();
  }
}
