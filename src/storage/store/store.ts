import { type Entry, has, keyOf, latestOf, type Version, versionsOf, withoutBody } from './entry.ts';
import { newId } from './kind.ts';
import {
  type Database,
  NewerRecord,
  type Records,
  readEntries,
  readEntry,
  type StoredEntry,
  withAllBodies,
  withBody,
  withPresentBody,
  writeEntry,
} from './records.ts';

/** Why work lives only in this page. */
export type StorageFault = 'blocked' | 'full' | 'newer';

type Address = Pick<Entry, 'kind' | 'id'>;

/** It may be called again, on what another tab has stored meanwhile. An entry with no version left is erased. */
export type Change = (entry: Entry) => Entry;

interface Slot extends Address {
  stored?: StoredEntry;
  /** Changes that the database has not yet taken, each with what it gave. */
  waiting: { readonly change: Change; result: Entry }[];
}

/** A document whose last changes were not stored, and the versions that those changes follow. */
export interface Unsaved {
  /** With the contents of those versions that are not stored. */
  readonly entry: Entry;
  readonly follows: readonly (string | undefined)[];
}

const storedIn = ({ kind, id, stored }: Slot): Entry => stored?.entry ?? { kind, id, earlier: [] };
const shownIn = (slot: Slot): Entry => slot.waiting.at(-1)?.result ?? storedIn(slot);
const replay = (waiting: Slot['waiting'], start: Entry): Entry =>
  waiting.reduce((entry, { change }) => change(entry), start);
const exists = (entry: Entry): boolean => versionsOf(entry).length > 0;

/**
 * Every document that this browser keeps for the course. A change shows at once, and is then applied to the latest
 * stored entry in one transaction, so two tabs do not undo each other. If that fails, it waits in memory.
 */
export class Store {
  /** Names this page load in the versions that it writes. */
  readonly writer = newId();
  /** Nothing is loaded until this is done: it is the time to take in what other pages left. */
  ready: Promise<unknown> = Promise.resolve();
  readonly #database: Database;
  readonly #onWritten: () => void;
  readonly #slots = new Map<string, Slot>();
  /** The kinds and keys whose contents are read, and followed. */
  readonly #wanted = new Map<string, Promise<void>>();
  readonly #listeners = new Set<() => void>();
  #turn: Promise<unknown> = Promise.resolve();
  #entries?: readonly Entry[];
  #fault: StorageFault | null = null;

  constructor(database: Database, onWritten: () => void = () => {}) {
    this.#database = database;
    this.#onWritten = onWritten;
  }

  get fault(): StorageFault | null {
    return this.#fault;
  }

  /** Deleted ones too, the last changed first. */
  get entries(): readonly Entry[] {
    const time = (entry: Entry): number => latestOf(entry)?.savedAtMs ?? 0;
    this.#entries ??= [...this.#slots.values()]
      .map(shownIn)
      .filter(exists)
      .sort((a, b) => time(b) - time(a));
    return this.#entries;
  }

  get isSaved(): boolean {
    return this.#dirty().length === 0;
  }

  get unsaved(): Unsaved[] {
    return this.#dirty().map((slot) => {
      const [stored, shown] = [storedIn(slot), shownIn(slot)];
      const lean = (version: Version): Version => (has(stored, version) ? withoutBody(version) : version);
      return {
        entry: { ...shown, present: shown.present && lean(shown.present), earlier: shown.earlier.map(lean) },
        follows: [stored, ...slot.waiting.map(({ result }) => result)].map(({ present }) => present?.stamp),
      };
    });
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  entry(address: Address): Entry | undefined {
    const slot = this.#slots.get(keyOf(address));
    return slot && exists(shownIn(slot)) ? shownIn(slot) : undefined;
  }

  /** Reads the contents of a kind's documents, or of the one with a key. It gives the same promise each time. */
  load(kindOrKey: string): Promise<void> {
    const loading = this.#wanted.get(kindOrKey) ?? this.ready.then(() => this.refresh());
    this.#wanted.set(kindOrKey, loading);
    return loading;
  }

  change(address: Address, change: Change): void {
    const slot = this.#slot(address);
    const result = change(shownIn(slot));
    if (result === shownIn(slot)) return;
    slot.waiting.push({ change, result });
    this.#publish();
    void this.flush();
  }

  /** Stores what is waiting. Says whether all that was waiting by now is stored. */
  flush(): Promise<boolean> {
    return this.#inTurn(async () => {
      const batch = this.#dirty().map((slot) => ({ slot, waiting: [...slot.waiting] }));
      if (batch.length === 0) return true;
      try {
        const written = await this.#database('readwrite', async (records) => {
          const results: (StoredEntry | undefined)[] = [];
          for (const { slot, waiting } of batch) results.push(await this.#write(records, slot, waiting));
          return results;
        });
        for (const [index, { slot, waiting }] of batch.entries()) {
          slot.waiting.splice(0, waiting.length);
          this.#rebase(slot, written[index]);
        }
        this.#fault = null;
        this.#onWritten();
      } catch (error) {
        const isFull = (error as Error | null)?.name === 'QuotaExceededError';
        this.#fault = isFull ? 'full' : error instanceof NewerRecord ? 'newer' : 'blocked';
      }
      this.#publish();
      return !this.#fault;
    });
  }

  /** Reads what is stored now. Call it when another tab may have written. */
  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      try {
        const found = await this.#database('readonly', async (records) => {
          const all = (await readEntries(records)).map((stored) => {
            const slot = this.#slot(stored.entry);
            const isWanted = this.#wanted.has(slot.kind) || this.#wanted.has(keyOf(slot)) || slot.waiting.length > 0;
            const latest = reusing(slot.stored, stored);
            return isWanted ? withPresentBody(records, latest) : latest;
          });
          return new Map((await Promise.all(all)).map((stored) => [keyOf(stored.entry), stored]));
        });
        for (const [key, slot] of this.#slots) if (found.get(key) !== slot.stored) this.#rebase(slot, found.get(key));
        if (this.isSaved) this.#fault = null;
      } catch {
        this.#fault ??= 'blocked';
      }
      this.#publish();
    });
  }

  /** One version of a document, with its contents. */
  async fetch<Kept extends Version>(address: Address, version: Kept): Promise<Kept> {
    return version.body ? version : this.#database('readonly', (records) => withBody(records, keyOf(address), version));
  }

  /** Every document with the contents of all its versions, unsaved changes included. */
  async everything(): Promise<Entry[]> {
    await this.ready;
    return this.#inTurn(async () => {
      const reading = this.#database('readonly', async (records) =>
        Promise.all((await readEntries(records)).map(({ entry }) => withAllBodies(records, entry))),
      );
      // What is in memory can still be backed up when the database is out of reach.
      const stored = await reading.catch(() => [...this.#slots.values()].map(storedIn));
      const all = new Map(stored.map((entry) => [keyOf(entry), entry]));
      for (const slot of this.#dirty()) {
        const start = all.get(keyOf(slot)) ?? storedIn({ ...slot, stored: undefined });
        all.set(keyOf(slot), replay(slot.waiting, start));
      }
      return [...all.values()].filter(exists);
    });
  }

  async #write(records: Records, slot: Slot, waiting: Slot['waiting']): Promise<StoredEntry | undefined> {
    const found = await readEntry(records, keyOf(slot));
    const stored = found && (await withPresentBody(records, reusing(slot.stored, found)));
    const after =
      stored === slot.stored ? (waiting.at(-1)?.result as Entry) : replay(waiting, storedIn({ ...slot, stored }));
    return writeEntry(records, keyOf(slot), [stored?.entry, exists(after) ? after : undefined], newId());
  }

  #rebase(slot: Slot, stored: StoredEntry | undefined): void {
    slot.stored = stored;
    let entry = storedIn(slot);
    for (const step of slot.waiting) step.result = entry = step.change(entry);
  }

  #slot({ kind, id }: Address): Slot {
    const slot = this.#slots.get(keyOf({ kind, id })) ?? { kind, id, waiting: [] };
    this.#slots.set(keyOf(slot), slot);
    return slot;
  }

  #dirty(): Slot[] {
    return [...this.#slots.values()].filter(({ waiting }) => waiting.length > 0);
  }

  #inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#turn.then(job);
    this.#turn = result.catch(() => {});
    return result;
  }

  #publish(): void {
    this.#entries = undefined;
    for (const listener of [...this.#listeners]) listener();
  }
}

/** What was just read, but with the very objects that are in hand wherever nothing has changed. */
function reusing(known: StoredEntry | undefined, found: StoredEntry): StoredEntry {
  if (known?.revision === found.revision) return known;
  const present = known?.entry.present;
  return present && present.stamp === found.entry.present?.stamp
    ? { ...found, entry: { ...found.entry, present } }
    : found;
}
