/** Of the versions that something replaced or deleted, each document keeps this many. */
export const MAX_REPLACED = 20;
/** And this many of the states in which earlier visits, or other tabs, left it. */
export const MAX_VISITS = 10;

/** A document as it was at one time. */
export interface Version {
  /** Names this version, on every device. */
  readonly stamp: string;
  /** The page load that wrote it. */
  readonly writer: string;
  readonly savedAtMs: number;
  /** The version of its kind's format. */
  readonly format: number;
  readonly name: string;
  readonly summary: string;
  readonly owner?: string;
  /** It was only looked at, and is kept just for a reload. It is nobody's work, so no list shows it. */
  readonly passing?: boolean;
  /** Stored apart, so that a list reads no contents. Absent until it is fetched. */
  readonly body?: { readonly data: unknown };
}

export interface EarlierVersion extends Version {
  /** What replaced it, as in "Before Clear". Absent if it is only how a visit left the document. */
  readonly why?: string;
}

/** A document and its history. Entries are never changed: each function here gives a new one. */
export interface Entry {
  readonly kind: string;
  readonly id: string;
  /** Absent once it is deleted. */
  readonly present?: Version;
  /** The last to be set aside comes first. */
  readonly earlier: readonly EarlierVersion[];
  /** A name that was given to a document whose contents have no title. */
  readonly label?: string;
  /** How it was last looked at. This is no edit, and has no history. */
  readonly view?: unknown;
}

export function keyOf({ kind, id }: Pick<Entry, 'kind' | 'id'>): string {
  return `${kind}/${id}`;
}

export function versionsOf({ present, earlier }: Entry): EarlierVersion[] {
  return present ? [present, ...earlier] : [...earlier];
}

export function has(entry: Entry, { stamp }: Version): boolean {
  return versionsOf(entry).some((version) => version.stamp === stamp);
}

export function isWork(entry: Entry): boolean {
  return versionsOf(entry).some(({ passing }) => !passing);
}

export function latestOf(entry: Entry): Version | undefined {
  return entry.present ?? entry.earlier[0];
}

/**
 * Makes a version the present one or, with none, deletes the document. The one before is kept if there is a reason
 * (`why`), or if another visit wrote it. So only a run of edits in one tab leaves nothing behind.
 */
export function withPresent(entry: Entry, present: Version | undefined, why?: string): Entry {
  const old = entry.present;
  const others = entry.earlier.filter(({ stamp }) => stamp !== present?.stamp);
  if (!old || old.stamp === present?.stamp || (!why && old.writer === present?.writer))
    return { ...entry, present, earlier: others };
  return { ...entry, present, earlier: withinCaps([{ ...old, why }, ...others]) };
}

/** Sets versions beside those that an entry has. It drops none, so the caps wait for the next one to be kept. */
export function withEarlier(entry: Entry, versions: readonly EarlierVersion[], place: 'first' | 'last'): Entry {
  const added = versions.filter((version) => version.body && !has(entry, version));
  if (added.length === 0) return entry;
  return { ...entry, earlier: place === 'first' ? [...added, ...entry.earlier] : [...entry.earlier, ...added] };
}

export function withinCaps(versions: readonly EarlierVersion[]): EarlierVersion[] {
  let [replaced, visits] = [0, 0];
  return versions.filter(({ why }) => (why ? ++replaced <= MAX_REPLACED : ++visits <= MAX_VISITS));
}

export function withoutBody<Kept extends Version>({ body: _, ...version }: Kept): Omit<Kept, 'body'> {
  return version;
}
