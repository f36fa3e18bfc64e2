import type { Nodes, Root } from 'mdast';
import { visit } from 'unist-util-visit';
import type { PatternUse } from '../site/lesson-data.ts';
import { liftedFrom } from './remark-board-parts.ts';

/** Each library pattern that a lesson shows, quotes or links to. */
export function patternUsesIn(tree: Root): PatternUse[] {
  const uses: PatternUse[] = [];
  for (const part of tree.children) {
    const sectionId = 'name' in part && part.name === 'Section' ? propsOf(part, ['id'])[0] : undefined;
    uses.push(...idsWithin(part).map((patternId) => ({ patternId, sectionId })));
  }
  return uses;
}

function idsWithin(tree: Nodes): string[] {
  const ids: string[] = [];
  visit(tree, (node) => {
    ids.push(...idsNamedBy(node), ...liftedFrom(node).flatMap(idsWithin));
  });
  return ids;
}

function idsNamedBy(node: Nodes): string[] {
  if (node.type === 'link') return /^\/patterns\/([^/?#]+)/.exec(node.url)?.slice(1) ?? [];
  if ('value' in node) return [...node.value.matchAll(/\\fact\{([^}]+)\}/g)].map(([, id = '']) => id);
  return propsOf(node, ['pattern', 'patterns', 'of']).flatMap((ids) => ids.split(/[\s,]+/));
}

function propsOf(node: Nodes, names: readonly string[]): string[] {
  if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return [];
  return node.attributes.flatMap((prop) =>
    prop.type === 'mdxJsxAttribute' && names.includes(prop.name) && typeof prop.value === 'string' ? [prop.value] : [],
  );
}
