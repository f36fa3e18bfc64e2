import type { Root } from 'hast';
import { visit } from 'unist-util-visit';
import type { VFile } from 'vfile';
import { shown } from '../course/course-files.ts';
import { findFact } from '../course/facts.ts';
import { findPattern, type LibraryPattern } from '../course/library.ts';
import { readLibrary } from '../course/read-course.ts';
import { ContentError } from '../input/content-error.ts';

const FACT = /\\fact\{([^}]*)\}\{([^}]*)\}/g;

/** Lets a formula print a proved figure: `\fact{toad}{period}` is to maths what `<Fact>` is to prose. */
export function rehypeFactsInMaths({ courseDir }: { courseDir: string }): (tree: Root, file: VFile) => void {
  return (tree, file) => {
    const where = shown(file.path);
    // Read for each lesson that needs it, and not once for all, since a pattern may be edited under `serve`.
    let library: LibraryPattern[] | undefined;
    visit(tree, 'text', (text, _index, parent) => {
      if (parent?.type !== 'element' || !String(parent.properties.className).includes('language-math')) return;
      text.value = text.value.replace(FACT, (_whole, id: string, name: string) => {
        library ??= readLibrary(courseDir);
        const value = findFact(findPattern(library, id, where), name, where);
        if (typeof value !== 'object') return String(value);
        throw new ContentError(
          where,
          `"${name}" is a list and cannot go in a formula. Name one count in it, such as "${name}.block".`,
        );
      });
    });
  };
}

/** Left alone, rehype-katex prints a bad formula in red and carries on. */
export function rehypeRefuseBadMaths(): (tree: Root, file: VFile) => void {
  return (_tree, file) => {
    const fault = file.messages.find(({ source }) => source === 'rehype-katex');
    if (!fault) return;
    const cause = fault.cause instanceof Error ? fault.cause.message : fault.reason;
    const where = fault.line ? `${shown(file.path)}:${fault.line}` : shown(file.path);
    throw new ContentError(where, `bad maths. ${cause}\nCorrect the formula or, for a dollar sign, write \\$.`);
  };
}
