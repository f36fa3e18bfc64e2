import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';
import { parser } from '@lezer/javascript';

/** The classes that code.css colours, for the editor and for still code alike. */
export const highlighter = tagHighlighter([
  { tag: tags.keyword, class: 'code-keyword' },
  { tag: [tags.string, tags.regexp], class: 'code-string' },
  { tag: [tags.number, tags.bool, tags.null], class: 'code-literal' },
  { tag: tags.comment, class: 'code-comment' },
  { tag: tags.typeName, class: 'code-type' },
]);

export interface Token {
  readonly text: string;
  readonly className: string;
}

/** TypeScript or JavaScript as lines of tokens. */
export function highlightedLines(code: string): Token[][] {
  const lines: Token[][] = [[]];
  highlightCode(
    code,
    parser.configure({ dialect: 'ts' }).parse(code),
    highlighter,
    (text, className) => lines.at(-1)?.push({ text, className }),
    () => lines.push([]),
  );
  return lines;
}
