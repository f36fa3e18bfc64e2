import { type EarlierVersion, type Entry, keyOf, type Version, withinCaps, withPresent } from './entry.ts';
import { type Kind, newId, valueIn, versionOf } from './kind.ts';
import type { Store } from './store.ts';

export interface Listed<Value> {
  readonly id: string;
  readonly value: Value;
}

/** It must be pure, since it is run again if another tab has changed the document meanwhile. */
export type Edit<Value> = (value: Value | undefined) => Value;

/** The documents of one kind. Await `load` before the first look at them. */
export class Documents<Value> {
  readonly kind: Kind<Value>;
  readonly store: Store;
  /** So that a version gives the same object each time, and is checked only once. */
  readonly #values = new WeakMap<object, Value | undefined>();
  #listed?: { readonly from: readonly Entry[]; readonly all: readonly Listed<Value>[] };

  constructor(kind: Kind<Value>, store: Store) {
    this.kind = kind;
    this.store = store;
  }

  /** Reads the contents of them all, or of one, and follows other tabs from then on. */
  load(id?: string): Promise<void> {
    return this.store.load(id === undefined ? this.kind.name : keyOf(this.#address(id)));
  }

  /** Those that are loaded and not deleted, the last changed first. */
  get all(): readonly Listed<Value>[] {
    if (this.#listed?.from !== this.store.entries) {
      const all = this.entries.flatMap(({ id }) => {
        const value = this.get(id);
        return value === undefined ? [] : [{ id, value }];
      });
      this.#listed = { from: this.store.entries, all };
    }
    return this.#listed.all;
  }

  /** Their names and histories, without their contents. Deleted ones are here too. */
  get entries(): Entry[] {
    return this.store.entries.filter(({ kind }) => kind === this.kind.name);
  }

  entry(id: string): Entry | undefined {
    return this.store.entry(this.#address(id));
  }

  /** Undefined if there is none, or it is deleted, or it cannot be read. */
  get(id: string): Value | undefined {
    return this.#valueOf(this.entry(id)?.present);
  }

  async valueAt(id: string, version: Version): Promise<Value | undefined> {
    return valueIn(this.kind, await this.store.fetch(this.#address(id), version));
  }

  /** Gives the new document's id. */
  create(value: Value): string {
    const id = newId();
    this.update(id, () => value);
    return id;
  }

  /** An ordinary edit, such as a keystroke. It makes the document if there is none. */
  update(id: string, edit: Edit<Value>): void {
    this.#edit(id, edit, undefined);
  }

  /** An edit that throws work away, and so keeps the version before. `why` labels that one, as in "Before Clear". */
  replace(id: string, why: string, edit: Edit<Value>): void {
    this.#edit(id, edit, why);
  }

  /** It can be brought back, until it is erased. */
  remove(id: string, why = 'Before it was deleted'): void {
    this.store.change(this.#address(id), (entry) => (entry.present ? withPresent(entry, undefined, why) : entry));
  }

  /** Brings back an earlier version, by default the last. The present one is kept in its place. */
  async restore(id: string, version: EarlierVersion | undefined = this.entry(id)?.earlier[0]): Promise<void> {
    if (!version) return;
    const { why: _, ...old } = await this.store.fetch(this.#address(id), version);
    if (old.body?.data === undefined) return;
    // No visit is its writer, so that the next edit keeps it too.
    const present = { ...old, writer: '', savedAtMs: Date.now() };
    this.store.change(this.#address(id), (entry) =>
      withPresent(entry, present, 'Before an earlier version was brought back'),
    );
  }

  /** Deletes it for good, with its history. A version that this page has not seen is spared. */
  erase(id: string): void {
    const seen = this.entry(id)?.present?.stamp;
    this.store.change(this.#address(id), (entry) =>
      entry.present && entry.present.stamp !== seen ? entry : { ...this.#address(id), earlier: [] },
    );
  }

  rename(id: string, name: string): void {
    const { renamed } = this.kind;
    const value = this.get(id);
    if (renamed && value !== undefined) this.update(id, (now = value) => renamed(now, name));
    else this.store.change(this.#address(id), (entry) => ({ ...entry, label: name }));
  }

  /** Gives the copy's id. A tied kind can have only one document, so its copy is kept among the earlier versions. */
  duplicate(id: string): string | undefined {
    const [present, value] = [this.entry(id)?.present, this.get(id)];
    if (!present || value === undefined) return undefined;
    const { renamed, copied = (same: Value): Value => same } = this.kind;
    if (renamed) return this.create(copied(renamed(value, `${present.name} (copy)`)));
    const copy = { ...present, stamp: newId(), why: 'A copy that you kept' };
    this.store.change(this.#address(id), (entry) => ({ ...entry, earlier: withinCaps([copy, ...entry.earlier]) }));
    return undefined;
  }

  setView(id: string, view: unknown): void {
    this.store.change(this.#address(id), (entry) => (entry.present ? { ...entry, view } : entry));
  }

  #edit(id: string, edit: Edit<Value>, why: string | undefined): void {
    const [seen, before] = [this.entry(id)?.present, this.get(id)];
    const hoped = edit(before);
    if (hoped === before) return;
    const origin = { stamp: newId(), writer: this.store.writer, savedAtMs: Date.now() };
    const first = this.#versionOf(id, hoped, origin);
    this.store.change(this.#address(id), (entry) => {
      const { present } = entry;
      const value = this.#valueOf(present);
      if (present && value === undefined) return withPresent(entry, first, 'It could not be opened');
      if (value === undefined || value === before) return withPresent(entry, first, why);
      const isClash = present?.stamp !== seen?.stamp && present?.writer !== origin.writer;
      let version = first;
      try {
        version = this.#versionOf(id, edit(value), origin);
      } catch {
        // The edit does not fit what the other tab made, which is kept as an earlier version.
      }
      return withPresent(entry, version, why ?? (isClash ? 'Changed in another tab at the same time' : undefined));
    });
  }

  #versionOf(id: string, value: Value, origin: Pick<Version, 'stamp' | 'writer' | 'savedAtMs'>): Version {
    const version = versionOf(this.kind, id, value, origin);
    this.#values.set(version.body as object, value);
    return version;
  }

  #valueOf(version: Version | undefined): Value | undefined {
    if (!version?.body) return undefined;
    if (!this.#values.has(version.body)) this.#values.set(version.body, valueIn(this.kind, version));
    return this.#values.get(version.body);
  }

  #address(id: string): Pick<Entry, 'kind' | 'id'> {
    return { kind: this.kind.name, id };
  }
}
