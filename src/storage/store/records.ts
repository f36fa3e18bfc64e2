import { type Entry, keyOf, type Version, versionsOf, withoutBody } from './entry.ts';

/** Keys and values, within one transaction. */
export interface Records {
  get(key: string): Promise<unknown>;
  startingWith(prefix: string): Promise<unknown[]>;
  put(key: string, value: unknown): void;
  delete(key: string): void;
}

/** Runs `work` with no other tab in between, and stores all of its writes or none. */
export type Database = <Result>(
  mode: 'readonly' | 'readwrite',
  work: (records: Records) => Promise<Result>,
) => Promise<Result>;

/** An entry as it is stored. Every write gives it a new `revision`. */
export interface StoredEntry {
  readonly version: number;
  readonly revision: string;
  readonly entry: Entry;
}

const VERSION = 1;
const ENTRY = 'entry/';
const bodyKey = (key: string, { stamp }: Version): string => `body/${key}/${stamp}`;

/** An entry that this release cannot read. It is left alone. */
export class NewerRecord extends Error {}

function isReadable(record: unknown): record is StoredEntry {
  const { version, entry } = Object(record);
  return version === VERSION && Array.isArray(entry?.earlier);
}

export async function readEntries(records: Records): Promise<StoredEntry[]> {
  return (await records.startingWith(ENTRY)).filter(isReadable);
}

export async function readEntry(records: Records, key: string): Promise<StoredEntry | undefined> {
  const record = await records.get(ENTRY + key);
  if (record === undefined || isReadable(record)) return record;
  throw new NewerRecord();
}

export async function withBody<Kept extends Version>(records: Records, key: string, version: Kept): Promise<Kept> {
  return version.body ? version : { ...version, body: { data: await records.get(bodyKey(key, version)) } };
}

export async function withPresentBody(records: Records, stored: StoredEntry): Promise<StoredEntry> {
  const { entry } = stored;
  if (!entry.present || entry.present.body) return stored;
  return { ...stored, entry: { ...entry, present: await withBody(records, keyOf(entry), entry.present) } };
}

export async function withAllBodies(records: Records, entry: Entry): Promise<Entry> {
  const present = entry.present && (await withBody(records, keyOf(entry), entry.present));
  const earlier = await Promise.all(entry.earlier.map((version) => withBody(records, keyOf(entry), version)));
  return { ...entry, present, earlier };
}

/** Writes only the bodies that are new, and deletes those that have gone. */
export function writeEntry(
  records: Records,
  key: string,
  [before, after]: [Entry | undefined, Entry | undefined],
  revision: string,
): StoredEntry | undefined {
  const [old, now] = [before ? versionsOf(before) : [], after ? versionsOf(after) : []];
  const lackedBy = (versions: Version[]) => (version: Version) =>
    !versions.some(({ stamp }) => stamp === version.stamp);
  for (const version of old.filter(lackedBy(now))) records.delete(bodyKey(key, version));
  for (const version of now.filter(lackedBy(old))) records.put(bodyKey(key, version), version.body?.data);
  if (!after) return void records.delete(ENTRY + key);
  const entry = { ...after, earlier: after.earlier.map(withoutBody) };
  const present = entry.present && withoutBody(entry.present);
  records.put(ENTRY + key, { version: VERSION, revision, entry: { ...entry, present } });
  return { version: VERSION, revision, entry };
}
