import { posix } from 'node:path';
import { unescape as decode } from 'node:querystring';
import type { Image, Link, Nodes, Parents, PhrasingContent, Root, RootContent } from 'mdast';
import { visit } from 'unist-util-visit';
import type { VFile } from 'vfile';
import { shown } from '../course/course-files.ts';
import { findFile, findFileOrRefuse, PICTURE, PICTURE_KINDS } from '../course/published-files.ts';
import { ContentError } from '../input/content-error.ts';
import { isFigure, isJsx, propOf, RESERVED_IDS, setProp, type Tag, tagsIn } from './lesson-tags.ts';

const VIDEO = /\.(mp4|m4v|webm|ogv|mov)$/i;
/** The props that name a file, and what each takes. */
const FILE_PROPS: Record<string, Record<string, [RegExp, string]>> = {
  Picture: { src: [PICTURE, PICTURE_KINDS] },
  InlinePicture: { src: [PICTURE, PICTURE_KINDS] },
  Video: { src: [VIDEO, 'mp4 or webm'], poster: [PICTURE, PICTURE_KINDS], subtitles: [/\.vtt$/i, 'vtt'] },
};
/** Slides show what these hold, so a picture in one stays in its place, and is no figure. So does one in a caption. */
const SHOWN_WHOLE = ['KeyPoints', 'Ask', 'Notes'];
/** HTML that slides would drop, or that would call another host. */
const EMBEDS = ['video', 'audio', 'iframe', 'embed', 'object'];
/** Markdown takes a link to a name with spaces for plain text. Its quotes are curly by now. */
const SPACED_LINK = /(!?)\[([^\]]*)\]\(((?:[^()\n]|\([^()\n]*\))+?\.[a-z]\w{1,3})(?:\s+["“”](.*?)["“”])?\)/gis;

type Where = (node: Nodes) => string;

/** Makes a figure of each Markdown picture, and points whatever names a file of the course at its published address. */
export function remarkMedia({ courseDir }: { courseDir: string }): (tree: Root, file: VFile) => void {
  return (tree, file) => {
    const where: Where = (node) => `${shown(file.path)}:${node.position?.start.line}`;
    readOtherSpellings(tree, where);
    const taken = new Set([...RESERVED_IDS, ...tagsIn(tree).map((tag) => propOf(tag, 'id'))]);
    placePictures(tree, false, (image) => freshId(image.url, taken), where);

    visit(tree, 'link', (link) => {
      const [, path = '', rest = ''] = /^([^#?]*)(.*)$/s.exec(link.url) ?? [];
      const found = !path.endsWith('.mdx') && findFile(courseDir, 'lessons', path);
      if (found) link.url = found.href + rest;
    });
    for (const tag of tagsIn(tree)) {
      for (const [prop, [kinds, kindNames]] of Object.entries(FILE_PROPS[tag.name] ?? {})) {
        const written = propOf(tag, prop);
        if (!written || (kinds === VIDEO && /^https?:\/\//i.test(written))) continue;
        const found = findFileOrRefuse(courseDir, 'lessons', written, where(tag));
        if (!kinds.test(found.file)) {
          throw new ContentError(where(tag), `a page cannot show "${written}" here. Save it as ${kindNames}.`);
        }
        setProp(tag, prop, found.href);
        if (tag.name !== 'Video') setProp(tag, 'file', found.file);
      }
    }
  };
}

/** Leaves every picture and link as a plain `image` or `link`, however it was written. */
function readOtherSpellings(tree: Root, where: Where): void {
  const defined = new Map<string, { url: string; title?: string | null }>();
  visit(tree, 'definition', ({ identifier, url, title }) => void defined.set(identifier, { url, title }));
  visit(tree, (node, index = 0, parent) => {
    if (node.type === 'imageReference' || node.type === 'linkReference') {
      Object.assign(node, defined.get(node.identifier), { type: node.type === 'linkReference' ? 'link' : 'image' });
    } else if (node.type === 'text' && node.value.includes('](')) {
      const parts = withSpacedLinks(node.value, node.position);
      if (parts.some((part) => part.type === 'text' && /\]\(.*\.\w{3,4}\b/.test(part.value))) {
        throw new ContentError(where(node), 'this path cannot be read. Put it in angle brackets: (<my photo.png>).');
      }
      parent?.children.splice(index, 1, ...parts);
      return index + parts.length;
    } else if (isJsx(node)) {
      const [src, href, alt, title] = ['src', 'href', 'alt', 'title'].map((name) => propOf(node, name));
      if (node.name === 'img' && src) Object.assign(node, { type: 'image', url: src, alt, title });
      if (node.name === 'a' && href && !propOf(node, 'id')) {
        const hProperties = Object.fromEntries(
          node.attributes.flatMap((each) =>
            'name' in each && each.name !== 'href' ? [[each.name, each.value ?? '']] : [],
          ),
        );
        Object.assign(node, { type: 'link', url: href, data: { hProperties } });
      }
      if (EMBEDS.includes(node.name)) {
        const mend = 'Write <Video id="…" src="…" description="…">, with a caption, or give a link.';
        throw new ContentError(where(node), `<${node.name}> would be missing from the slides. ${mend}`);
      }
    }
    return undefined;
  });
}

function withSpacedLinks(text: string, position: Nodes['position']): PhrasingContent[] {
  const parts: PhrasingContent[] = [];
  let end = 0;
  for (const { 0: whole, 1: bang, 2: words = '', 3: path = '', 4: title, index } of text.matchAll(SPACED_LINK)) {
    const line = (position?.start.line ?? 1) + text.slice(0, index).split('\n').length - 1;
    const target = {
      url: path.replace(/[‘’]/g, "'"),
      title,
      position: position && { ...position, start: { line, column: 1 } },
    };
    parts.push(
      { type: 'text', value: text.slice(end, index) },
      bang
        ? { type: 'image', alt: words, ...target }
        : { type: 'link', children: [{ type: 'text', value: words }], ...target },
    );
    end = index + whole.length;
  }
  return [...parts, { type: 'text', value: text.slice(end) }];
}

/** Turns each picture under `parent` into a tag. A figure cannot stand in a paragraph, so it parts one in two. */
function placePictures(parent: Parents, isInline: boolean, idFor: (image: Image) => string, where: Where): void {
  const holdsFigures = !isInline && ['root', 'paragraph', 'listItem', 'mdxJsxFlowElement'].includes(parent.type);
  parent.children = parent.children.flatMap((node): RootContent[] => {
    const link = holdsFigures && node.type === 'link' && node.children.length === 1 ? node : undefined;
    const image = link?.children[0] ?? node;
    if (image.type === 'image') {
      const description = image.alt?.trim() || image.title?.trim();
      if (!description) {
        throw new ContentError(
          where(image),
          `say what the picture shows: ![What it shows](${image.url} "Its caption").`,
        );
      }
      if (isInline) return [tagOf('InlinePicture', image, { description })];
      if (holdsFigures) return [figureOf(image, idFor(image), description, link)];
      throw new ContentError(where(image), 'a picture here would be on no slide. Put it on a line of its own.');
    }
    if (!('children' in node)) return [node];
    const isShownWhole =
      isJsx(node) && (SHOWN_WHOLE.includes(node.name) || (/^[A-Z]/.test(node.name) && isFigure(node)));
    placePictures(node, isInline || isShownWhole, idFor, where);
    if (node.type !== 'paragraph' || !node.children.some(isBlock)) return [node];
    const blocks: RootContent[] = [];
    for (const child of node.children) {
      const last = blocks.at(-1);
      if (isBlock(child)) blocks.push(child);
      else if (last?.type === 'paragraph') last.children.push(child);
      else if (child.type !== 'text' || child.value.trim()) blocks.push({ ...node, children: [child] });
    }
    return blocks;
  }) as typeof parent.children;
}

const isBlock = ({ type }: Nodes): boolean => type === 'mdxJsxFlowElement';

function figureOf(image: Image, id: string, description: string, link?: Link): Tag {
  const caption: PhrasingContent = { type: 'text', value: image.title?.trim() || description };
  const tag = tagOf(VIDEO.test(image.url) ? 'Video' : 'Picture', image, { id, description });
  const words = link ? { ...link, children: [caption] } : caption;
  const { name, attributes, position } = tag;
  return {
    type: 'mdxJsxFlowElement',
    name,
    attributes,
    position,
    children: [{ type: 'paragraph', children: [words] }],
  };
}

function tagOf(name: string, { url, position }: Image, props: Record<string, string>): Tag {
  const tag: Tag = { type: 'mdxJsxTextElement', name, attributes: [], children: [], position };
  for (const [prop, value] of Object.entries({ ...props, src: url })) setProp(tag, prop, value);
  return tag;
}

/** `photos/Conway at work.jpg` is `conway-at-work`, or `conway-at-work-2` if the lesson has that id already. */
function freshId(url: string, taken: Set<string | undefined>): string {
  const { name } = posix.parse(decode(url).replaceAll('\\', '/'));
  const words = name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .slice(0, 50)
    .match(/[a-z0-9]+/g);
  const stem = words?.join('-') ?? 'picture';
  let id = stem;
  for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
  taken.add(id);
  return id;
}
