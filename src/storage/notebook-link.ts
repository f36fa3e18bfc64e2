import fnv1a from '@sindresorhus/fnv1a';
import { Refusal } from '../life/errors.ts';
import type { Notebook } from '../notebook/notebook.ts';
import { readNotebook } from '../notebook/read.ts';
import { writeNotebook } from '../notebook/write.ts';
import type { KeyedNotebook } from './kinds/notebook.ts';
import { MAX_LINK_LENGTH } from './lab-link.ts';
import { fromFragment, toFragment } from './share-link.ts';

/** The part of a link after `#`. It holds the notebook's file, and is refused if it would not open. */
export function packNotebookLink(notebook: Notebook): string {
  const fragment = toFragment({ notebook: writeNotebook(notebook) });
  if (fragment.length > MAX_LINK_LENGTH) {
    throw new Refusal('This notebook is too long for a link. Save it as a file, and send that.');
  }
  unpackNotebookLink(fragment);
  return fragment;
}

/** The key comes from the contents, so a link cannot name a notebook of the reader's, and finds their edits again. */
export function unpackNotebookLink(fragment: string): KeyedNotebook {
  const text = (fromFragment(fragment) as { notebook?: unknown } | null)?.notebook;
  if (typeof text !== 'string') {
    throw new Refusal('This link holds no notebook. It may be meant for another page, such as the lab.');
  }
  const { notebook } = readNotebook(text, 'The shared notebook');
  return { key: `link-${fnv1a(text, { size: 64 }).toString(36)}`, notebook, original: notebook };
}
