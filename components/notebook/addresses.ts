import { Refusal } from '../../src/life/errors.ts';
import { type Notebook, type Starter, UNTITLED } from '../../src/notebook/notebook.ts';
import { twinOf } from '../../src/notebook/twins.ts';
import { addressOf, type KeyedNotebook } from '../../src/storage/kinds/notebook.ts';
import { isShareLink, savedIdIn } from '../../src/storage/saved-address.ts';
import { newId } from '../../src/storage/store/kind.ts';
import { chosenLanguage } from '../code/language.ts';
import { fetchFileParts } from './late-parts.ts';
import { notebooks } from './saved-notebooks.ts';

export function starterKey({ id }: Pick<Starter, 'id'>): string {
  return `starter-${id}`;
}

/** Saves a notebook as a new one of the reader's, by default a blank one in their language, and opens it. */
export function startNotebook(from?: Notebook, original?: Notebook): void {
  const notebook = from ?? {
    title: UNTITLED,
    language: chosenLanguage(),
    cells: [{ id: newId(), kind: 'code', text: '' }],
  };
  location.hash = addressOf(notebooks.create({ notebook, original }));
}

/** Whether the part of an address after `#` is meant to name a notebook, and not a place in the page. */
export function namesNotebook(hash: string): boolean {
  return keyIn(hash) !== undefined || isShareLink(hash);
}

/** The key in an address. A link has none. */
export function keyIn(hash: string): string | undefined {
  const id = /^#starter=([\w-]*)/.exec(hash)?.[1];
  return id === undefined ? savedIdIn(hash) : starterKey({ id });
}

/** The notebook that an address names. With none named, it is the one last changed, or else the first starter. */
export async function notebookAt(hash: string, starters: readonly Starter[]): Promise<KeyedNotebook> {
  const key = namesNotebook(hash) ? keyIn(hash) : (notebooks.all[0]?.id ?? `starter-${starters[0]?.id}`);
  if (key === undefined) return (await fetchFileParts()).unpackNotebookLink(hash);
  const named = starters.find((each) => starterKey(each) === key);
  if (named) {
    // Only Python is followed, so that a link to a starter in Python opens that for everybody.
    const starter =
      (chosenLanguage() === 'python' && !notebooks.get(key) && twinOf(named.id, 'python', starters)) || named;
    return { key: starterKey(starter), notebook: starter.notebook, original: starter.notebook };
  }
  const saved = notebooks.get(key);
  if (saved) return { key, ...saved };
  if (notebooks.entry(key)?.present) throw new Refusal('This notebook is damaged, or from a newer Gliderbook.');
  throw new Refusal(
    key.startsWith('starter-')
      ? `This course has no starter called "${key.replace('starter-', '')}".`
      : 'This address is of a notebook that is not saved in this browser. To pass one on, its owner must use Share.',
  );
}
