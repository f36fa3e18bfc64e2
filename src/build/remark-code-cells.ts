import type { Root } from 'mdast';
import type { VFile } from 'vfile';
import { shown } from '../course/course-files.ts';
import { ContentError, suggest } from '../input/content-error.ts';
import type { LessonCell } from '../site/lesson-data.ts';
import { propOf, setProp, tagsIn } from './lesson-tags.ts';

/**
 * Hands each `<CodeCell>` all that it runs, in a `cells` prop: those that it comes `after`, and last itself. It then
 * works alone on a slide or in another site's frame. Its fenced block is taken out, which leaves the caption.
 */
export function remarkCodeCells(): (tree: Root, file: VFile) => void {
  return (tree, file) => {
    const runs = new Map<string, LessonCell[]>();
    for (const tag of tagsIn(tree).filter(({ name }) => name === 'CodeCell')) {
      const where = `${shown(file.path)}:${tag.position?.start.line}`;
      const [block, ...more] = tag.children.filter((child) => child.type === 'code');
      if (!block || more.length > 0) {
        throw new ContentError(where, 'a <CodeCell> holds one fenced block of code, and then its caption.');
      }
      tag.children.splice((tag.children as unknown[]).indexOf(block), 1);

      const earlier = (propOf(tag, 'after')?.match(/[^\s,]+/g) ?? []).flatMap((id) => {
        const run = runs.get(id);
        if (run) return run;
        const mend = suggest(id, [...runs.keys()], 'Mend "after".');
        throw new ContentError(where, `no code cell above this one has the id "${id}". ${mend}`);
      });
      const own = { id: propOf(tag, 'id') ?? '', number: propOf(tag, 'figureNumber') ?? '', code: block.value };
      const cells = [...[...new Set(earlier)].sort((a, b) => Number(a.number) - Number(b.number)), own];
      runs.set(own.id, cells);
      setProp(tag, 'cells', JSON.stringify(cells));
    }
  };
}
