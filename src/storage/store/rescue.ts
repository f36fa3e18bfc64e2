import { parse, stringify } from 'devalue';
import { type EarlierVersion, type Entry, has, versionsOf, withEarlier, withinCaps } from './entry.ts';
import type { Store, Unsaved } from './store.ts';

// A page can close before the database has taken its last changes. It leaves them as text, in storage that it can
// write at once, and the next page to open takes them in.

const VERSION = 1;

/** Undefined if all is stored. */
export function rescueText({ unsaved }: Store): string | undefined {
  return unsaved.length > 0 ? stringify({ version: VERSION, unsaved }) : undefined;
}

/** Says whether the text could be read. */
export function takeRescued(store: Store, text: string): boolean {
  try {
    const { version, unsaved } = parse(text) as { version: number; unsaved: Unsaved[] };
    if (version !== VERSION) return false;
    for (const each of unsaved) store.change(each.entry, (here) => withRescued(here, each));
    return true;
  } catch {
    return false;
  }
}

function withRescued(here: Entry, { entry, follows }: Unsaved): Entry {
  if (versionsOf(entry).length === 0) return here;
  if (!follows.includes(here.present?.stamp)) {
    const lost = entry.present ? [{ ...entry.present, why: 'Not saved before its tab was closed' }] : [];
    return withEarlier(here, [...lost, ...entry.earlier], 'first');
  }
  const whole = (version: EarlierVersion): EarlierVersion[] => {
    const stored = versionsOf(here).find(({ stamp }) => stamp === version.stamp);
    return stored || version.body ? [{ ...version, body: version.body ?? stored?.body }] : [];
  };
  const [present] = entry.present ? whole(entry.present) : [];
  if (entry.present && !present) return here;
  const others = here.earlier.filter((version) => !has(entry, version));
  return { ...entry, present, earlier: withinCaps([...entry.earlier.flatMap(whole), ...others]) };
}
