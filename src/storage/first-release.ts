import fnv1a from '@sindresorhus/fnv1a';
import { foldId } from '../exercises/seed.ts';
import { DAMAGED, kindNamed } from './kinds/index.ts';
import type { Entry } from './store/entry.ts';
import { type Kind, versionOf } from './store/kind.ts';
import type { Store } from './store/store.ts';
import { takeIn } from './store/take-in.ts';

// The first release kept each feature's work under a name of its own, as `{ version: 1, data }`. This cuts that into
// documents, each in version 1 of its kind.

interface Found {
  readonly kind: string;
  readonly id: string;
  readonly data: unknown;
  readonly savedAtMs?: number;
  readonly view?: unknown;
}

/** What was stored, by its name without the course's prefix: texts from local storage, and the lab's records. */
export type FirstRelease = Readonly<Record<string, unknown>>;

const hashOf = (data: unknown): string => fnv1a(JSON.stringify(data), { size: 64 }).toString(36);

// biome-ignore lint/suspicious/noExplicitAny: each kind checks the data that is cut for it.
type Unchecked = any;

function dataOf(stored: unknown): Unchecked {
  const { version, data } = typeof stored === 'string' ? JSON.parse(stored) : Object(stored);
  if (version !== 1) throw new TypeError('This is not version 1.');
  return data;
}

/** Something that goes with another record, and that is no reason to hold that one back. */
function besideOrNothing(stored: unknown): Unchecked {
  try {
    return dataOf(stored) ?? undefined;
  } catch {
    return undefined;
  }
}

function draftsIn({ current, replaced, siteAddress }: Unchecked, editing: unknown): Found[] {
  const blank = { file: { version: 1, id: '', title: '', exercises: [] }, idIsSettled: false };
  const inHand = (current || editing || siteAddress) && { ...(current ?? blank), ...(editing ? { editing } : {}) };
  return [inHand, replaced].filter(Boolean).map((draft, place) => ({
    kind: 'draft',
    id: hashOf(draft),
    data: { ...draft, ...(siteAddress && { siteAddress }) },
    savedAtMs: Date.now() - place * 1000,
  }));
}

function foundIn(name: string, all: FirstRelease): Found[] {
  const [feature, id = '', patternId = ''] = name.split(':');
  // The lab's list and outlooks only describe its patterns.
  if (feature === 'lab' && id !== 'work') return [];
  const data = dataOf(all[name]);
  switch (feature) {
    case 'progress':
      return Object.entries<Unchecked>(data.practice).map(([id, { solved: _, ...data }]) => ({
        kind: 'practice',
        id,
        data,
      }));
    case 'code-cells':
      return Object.entries(data).map(([id, data]) => ({ kind: 'lesson-cell', id, data }));
    case 'assignment':
      return data.students.map((student: Unchecked) => ({
        kind: 'answers',
        id: `${id}/${foldId(student.id)}`,
        data: { title: data.title, fragment: data.fragment, student },
      }));
    case 'draft':
      return draftsIn(data, besideOrNothing(all['exercise-in-the-making']));
    case 'exercise-in-the-making':
      return besideOrNothing(all.draft) ? [] : draftsIn({}, data);
    case 'marks':
      return [{ kind: 'marks', id, data }];
    case 'lecture-draft':
      return data.title || data.slides.length > 0 ? [{ kind: 'lecture', id: hashOf(data), data }] : [];
    case 'notebooks':
      return data.map(({ key, changedAt, ...data }: Unchecked) => ({
        kind: 'notebook',
        id: key,
        data,
        savedAtMs: changedAt,
      }));
    default: {
      const listed = besideOrNothing(all.lab)?.find?.((entry: Unchecked) => entry.id === patternId);
      const view = besideOrNothing(all[`lab:outlook:${patternId}`]);
      return [{ kind: 'lab-pattern', id: patternId, data, savedAtMs: listed?.savedAtMs, view }];
    }
  }
}

function entryOf({ kind: name, id, data, savedAtMs, view }: Found): Entry {
  const kind = kindNamed(name) as Kind<unknown>;
  // The same in every tab, so that two which migrate at once make one document.
  const stamp = hashOf(
    name === 'lab-pattern' || name === DAMAGED.name ? [id, savedAtMs, typeof data === 'string' && data] : data,
  );
  const origin = { stamp, writer: 'first-release', savedAtMs: savedAtMs ?? Date.now() };
  return { kind: name, id, present: versionOf(kind, id, kind.read(data, 1), origin), earlier: [], view };
}

/** Says whether it is all stored. Only then may the old records be deleted. */
export async function takeInFirstRelease(store: Store, all: FirstRelease): Promise<boolean> {
  const entriesIn = (name: string): Entry[] => {
    try {
      return foundIn(name, all).map(entryOf);
    } catch {
      return [entryOf({ kind: DAMAGED.name, id: name, data: all[name] })];
    }
  };
  for (const entry of Object.keys(all).flatMap(entriesIn))
    await takeIn(store, kindNamed(entry.kind) as Kind<unknown>, entry, 'an older page');
  return store.flush();
}
