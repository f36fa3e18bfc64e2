import { basename } from 'node:path';
import type { Nodes, Paragraph, PhrasingContent, Root } from 'mdast';
import type { VFile } from 'vfile';
import { readGlossary, type Term } from '../course/read-glossary.ts';

/**
 * Wraps the first use of each glossary term in a lesson's running text in a `<Term>`, so that it opens in place.
 * The lesson that teaches a term explains it there already, and is left alone.
 */
export function remarkTerms({ courseDir }: { courseDir: string }): (tree: Root, file: VFile) => void {
  return (tree, file) => {
    const slug = basename(file.path, '.mdx');
    markTerms(tree, readGlossary(courseDir), slug);
  };
}

export function markTerms(tree: Root, glossary: readonly Term[], slug: string): void {
  const termOf = new Map(
    glossary.flatMap((term) => [term.term, ...term.also].map((form) => [form.toLowerCase(), term] as const)),
  );
  // The longest first, so that "strict still life" is not taken for "still life".
  const forms = [...termOf.keys()].sort((a, b) => b.length - a.length);
  const anyForm = forms.map((form) => form.replace(/[^\w\s]/g, '\\$&').replace(/\s+/g, '\\s+')).join('|');
  const use = new RegExp(`(?<![\\w-])(${anyForm})s?(?![\\w'’-])`, 'gi');
  const unmarked = new Set(glossary.filter(({ everyday, lesson }) => !everyday && lesson !== slug));

  const marked = (text: string): PhrasingContent[] => {
    const parts: PhrasingContent[] = [];
    let end = 0;
    for (const { 0: words, 1: form = '', index } of text.matchAll(use)) {
      const term = termOf.get(form.toLowerCase().replace(/\s+/g, ' '));
      if (!term || !unmarked.delete(term)) continue;
      parts.push(
        { type: 'text', value: text.slice(end, index) },
        {
          type: 'mdxJsxTextElement',
          name: 'Term',
          attributes: [{ type: 'mdxJsxAttribute', name: 'of', value: term.id }],
          children: [{ type: 'text', value: words }],
        },
      );
      end = index + words.length;
    }
    return [...parts, { type: 'text', value: text.slice(end) }];
  };
  for (const paragraph of runningText(tree)) {
    paragraph.children = paragraph.children.flatMap((part) => (part.type === 'text' ? marked(part.value) : [part]));
  }
}

/** Not captions, key points or questions, which slides show too. */
function runningText(node: Nodes): Paragraph[] {
  if (node.type === 'paragraph') return [node];
  const isProse = ['root', 'list', 'listItem'].includes(node.type) || ('name' in node && node.name === 'Section');
  return isProse && 'children' in node ? node.children.flatMap(runningText) : [];
}
