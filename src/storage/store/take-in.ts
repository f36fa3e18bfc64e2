import { stringify } from 'devalue';
import { type Entry, has, type Version, withEarlier, withPresent } from './entry.ts';
import { type Kind, newId, valueIn, versionOf } from './kind.ts';
import type { Store } from './store.ts';

/**
 * What became of a document from elsewhere. `beside`: another of its name differs, so it is now a second document.
 * `earlier`: it differs from the one here, of which there can be only one, so it is among that one's earlier versions.
 */
export type Outcome = 'added' | 'known' | 'beside' | 'earlier';

/** Adds a document, with all its contents, and overwrites nothing. `source` is as in "a backup". */
export async function takeIn(store: Store, kind: Kind<unknown>, entry: Entry, source: string): Promise<Outcome> {
  const here = store.entry(entry);
  const [ours, theirs] = [here?.present && (await store.fetch(entry, here.present)), entry.present];
  const join = (now: Entry): Entry => {
    if (!now.present && theirs) return withEarlier(withPresent({ ...entry, ...now }, theirs), entry.earlier, 'last');
    const set = withEarlier(now, theirs ? [{ ...theirs, why: `From ${source}` }] : [], 'first');
    return withEarlier(set, entry.earlier, 'last');
  };
  if (!here || !ours || !theirs) {
    store.change(entry, join);
    return here && !theirs ? 'known' : 'added';
  }
  if (has(here, theirs) || isSame(ours, theirs)) {
    store.change(entry, (now) => withEarlier(now, entry.earlier, 'last'));
    return 'known';
  }

  const other = valueIn(kind, theirs);
  if (kind.renamed && other !== undefined) {
    const id = `${entry.id}-${theirs.stamp}`;
    const present = versionOf(kind, id, kind.renamed(other, `${theirs.name} (from ${source})`), theirs);
    if (store.entry({ ...entry, id })?.present) return 'known';
    await takeIn(store, kind, { ...entry, id, present }, source);
    return 'beside';
  }
  const origin = { stamp: newId(), writer: store.writer, savedAtMs: Date.now() };
  store.change(entry, (now) => {
    const [joined, value] = [join(now), valueIn(kind, now.present)];
    if (!kind.merged || !now.present || value === undefined || other === undefined) return joined;
    const present = versionOf(kind, entry.id, kind.merged(value, other), origin);
    if (stringify(present.body?.data) === stringify(value)) return joined;
    return {
      ...joined,
      present,
      earlier: [{ ...now.present, why: `Before ${source} added to it` }, ...joined.earlier],
    };
  });
  return 'earlier';
}

function isSame(a: Version, b: Version): boolean {
  return a.summary === b.summary && stringify(a.body?.data) === stringify(b.body?.data);
}
