import type { Nodes, Root } from 'mdast';
import type { VFile } from 'vfile';
import { shown } from '../course/course-files.ts';
import { ContentError } from '../input/content-error.ts';
import { PART_NAMES, type Part } from '../site/lesson-data.ts';
import { isFigure, setProp, type Tag, tagsIn } from './lesson-tags.ts';

const BOARDLESS = ['Picture', 'Video', 'CodeCell', 'AlgorithmListing'];
const INLINE = ['paragraph', 'strong', 'emphasis'];

/** Moves each figure's parts out of its caption and into its `figureParts` prop, since a tag cannot read its children. */
export function remarkBoardParts(): (tree: Root, file: VFile) => void {
  return (tree, file) => {
    const where = (node: Nodes): string => `${shown(file.path)}:${node.position?.start.line}`;
    for (const figure of tagsIn(tree).filter(isFigure)) {
      const lifted = liftFrom(figure);
      if (!lifted[0]) continue;
      if (BOARDLESS.includes(figure.name)) {
        throw new ContentError(
          where(lifted[0]),
          `<${figure.name}> has no board for a <${lifted[0].name}>. Take it out.`,
        );
      }
      setProp(figure, 'figureParts', JSON.stringify(lifted.map((tag) => partOf(tag, where))));
      figure.data = Object.assign(figure.data ?? {}, { lifted });
    }
    // One with an id is a figure: an author's demo may have any of these names.
    const stray = tagsIn(tree).find((tag) => PART_NAMES.includes(tag.name) && !isFigure(tag));
    if (stray) {
      throw new ContentError(
        where(stray),
        `<${stray.name}> belongs to a board. Put it between <Simulator …> and </Simulator>, before the caption.`,
      );
    }
  };
}

/** The parts that were taken out of a figure. */
export function liftedFrom(node: Nodes): Tag[] {
  return (node.data as { lifted?: Tag[] } | undefined)?.lifted ?? [];
}

function liftFrom(parent: Nodes): Tag[] {
  if (!('children' in parent)) return [];
  const lifted: Tag[] = [];
  parent.children = parent.children.filter((child) => {
    if (isPart(child)) {
      lifted.push(child as Tag);
      return false;
    }
    if (child.type !== 'paragraph') return true;
    lifted.push(...liftFrom(child));
    return child.children.some((each) => each.type !== 'text' || each.value.trim());
  }) as typeof parent.children;
  return lifted;
}

/** In any letter case, so that `<label>` is refused and not taken for HTML. */
function isPart(node: Nodes): boolean {
  return 'name' in node && PART_NAMES.some((name) => name.toLowerCase() === node.name?.toLowerCase());
}

function partOf(tag: Tag, where: (node: Nodes) => string): Part {
  const attributes = tag.attributes.map((each) => {
    if (each.type !== 'mdxJsxAttribute') throw new ContentError(where(tag), 'write each prop as name="value".');
    if (typeof each.value === 'string' || !each.value) return [each.name, each.value ?? true];
    if (/^\s*\d+\s*$/.test(each.value.value)) return [each.name, each.value.value.trim()];
    throw new ContentError(where(tag), `write ${each.name}="…", with quotation marks in place of the braces.`);
  });
  const contentOf = (node: Nodes): (Part | string)[] => {
    if (node.type === 'text' || node.type === 'inlineCode') return [node.value];
    if ('attributes' in node) return [partOf(node as Tag, where)];
    if ('children' in node && INLINE.includes(node.type)) {
      return [...node.children.flatMap(contentOf), node.type === 'paragraph' ? ' ' : ''];
    }
    throw new ContentError(
      where(node),
      `<${tag.name}> takes plain words and <Fact>. Put anything else in the caption.`,
    );
  };
  return {
    name: tag.name,
    where: where(tag),
    attributes: Object.fromEntries(attributes),
    children: tag.children.flatMap(contentOf),
  };
}
