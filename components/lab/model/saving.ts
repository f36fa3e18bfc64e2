import { treeUnion, treeWithout } from '../../../src/life/tree/edit.ts';
import type { SavedPattern } from '../../../src/storage/kinds/lab-pattern.ts';
import { adopt } from './changing.ts';
import { dropPassing, type Patterns, type View } from './kept-patterns.ts';
import type { Lab } from './lab.ts';
import { outlookOf } from './outlook.ts';
import { hasRun, type LabWork, savedOf, workOf } from './work.ts';

/** Stores each change to the pattern on the board, and shows each change that another tab makes to it. */
export function keepSaving(lab: Lab, patterns: Patterns): void {
  const saver = new Saver(lab, patterns);
  lab.subscribe(() => saver.sync());
  patterns.store.subscribe(() => saver.sync());
}

class Saver {
  readonly #lab: Lab;
  readonly #patterns: Patterns;
  /** The work and the view that the store has been given. */
  #work: LabWork;
  #view = '';
  /** Why the last edit threw cells away, if it did. */
  #lastLoss?: string;
  /** The last revision from elsewhere that the lab was asked to show. */
  #followed?: { readonly revision?: string };
  #isSyncing = false;

  constructor(lab: Lab, patterns: Patterns) {
    [this.#lab, this.#patterns, this.#work] = [lab, patterns, lab.state.work];
  }

  sync(): void {
    const [before, { work }] = [this.#work, this.#lab.state];
    // Its own writes, to the store and to the lab, call it back.
    if (this.#isSyncing || !work.id) return;
    this.#isSyncing = true;
    try {
      if (work !== before) this.#save(before, work);
      this.#saveView(work !== before);
      this.#follow();
    } finally {
      [this.#work, this.#isSyncing] = [this.#lab.state.work, false];
    }
  }

  /** Each write changes only what the reader changed, so it can be made again over another tab's. */
  #save(before: LabWork, work: LabWork): void {
    const [patterns, { id, name, revision, now }] = [this.#patterns, work];
    const [ours, stored] = [savedOf(work), patterns.get(id)];
    const saveWhole = (): void => patterns.update(id, (latest = ours) => latest);
    if (id !== before.id) {
      [this.#view, this.#lastLoss, this.#followed] = ['', undefined, undefined];
      void patterns.load(id);
      // A pattern that was only opened is about to be erased. If it was cleared, it stays in the new one's history.
      if (!stored && !now.cells.root && !before.edited && before.start.cells.root) {
        patterns.update(id, () => savedOf(before));
        patterns.replace(id, 'Before Clear', () => ours);
      } else if (!stored) saveWhole();
      dropPassing(patterns, id, before.id);
    } else if (revision !== before.revision) this.#saveEdit(id, savedOf(before), ours);
    else if (name !== before.name) patterns.update(id, (latest = ours) => ({ ...latest, name, edited: true }));
    // A run is no reason to bring back what the reader has deleted.
    else if (!stored && !work.edited) saveWhole();
    else if (stored && now !== before.now)
      patterns.update(id, (latest = ours) => (latest.revision === revision ? { ...latest, now } : latest));
  }

  #saveEdit(id: string, before: SavedPattern, ours: SavedPattern): void {
    const [patterns, { loss }, stored] = [this.#patterns, this.#lab.state, this.#patterns.get(id)];
    // In a row of the same loss, such as five presses of Undo, the version before the first holds the work.
    const isRepeat = loss === this.#lastLoss && !hasRun(before);
    this.#lastLoss = loss;
    const isClash = stored && stored.revision !== before.revision;
    const why = isClash ? 'Changed in another tab at the same time' : isRepeat ? undefined : loss;
    const edit = (latest = before): SavedPattern => ({
      ...(latest.revision === before.revision ? ours : merged(before, ours, latest)),
      name: latest.name,
      edited: true,
    });
    this.#followed = undefined;
    if (why) patterns.replace(id, why, edit);
    else patterns.update(id, edit);
  }

  /** A pan changes the view in every frame, so by itself a view waits until the last write is done. */
  #saveView(isWriting: boolean): void {
    const { state } = this.#lab;
    if (!isWriting && (state.playing || !this.#patterns.store.isSaved)) return;
    const view = { ...outlookOf(state), isCarrying: state.selection === state.work.carried?.box };
    if (JSON.stringify(view) === this.#view) return;
    this.#view = JSON.stringify(view);
    this.#patterns.setView(state.work.id, { ...view, seenAtMs: Date.now() } satisfies View);
  }

  /** Each tab runs a pattern by itself, so only a new name or an edit is followed. */
  #follow(): void {
    const [lab, { work }] = [this.#lab, this.#lab.state];
    const stored = this.#patterns.get(work.id);
    if (!stored) return;
    if (stored.name !== work.name) lab.set({ work: { ...work, name: stored.name, edited: stored.edited } });
    const { revision } = stored;
    if (revision === work.revision || (this.#followed && this.#followed.revision === revision)) return;
    this.#followed = { revision };
    void lab.perform(null, (signal) => this.#showStored(signal));
  }

  async #showStored(signal: AbortSignal): Promise<void> {
    const [lab, { id, revision }] = [this.#lab, this.#lab.state.work];
    const stored = this.#patterns.get(id);
    if (!stored || stored.revision === revision) return;
    const work = workOf(id, stored);
    await lab.load(signal, work.now, work.world);
    // Undo would take back the other tab's edit along with this one's.
    lab.history.forget(id);
    const message = { text: 'This pattern was changed in another tab, and the board now shows that.' };
    // The store has this already, or something later still, which is followed in its turn.
    [this.#work, this.#lastLoss, this.#followed] = [{ ...work, name: lab.state.work.name }, undefined, undefined];
    adopt(lab, { work, selection: lab.state.selection, message });
  }
}

/**
 * Makes one tab's edit, from `before` to `ours`, in what another made meanwhile. After a run or under other edges
 * their cells do not line up: then ours stands, and the store keeps theirs as an earlier version.
 */
function merged(before: SavedPattern, ours: SavedPattern, theirs: SavedPattern): SavedPattern {
  const settingOf = ({ rule, edges }: SavedPattern): string => JSON.stringify([rule, edges]);
  if (hasRun(before) || [ours, theirs].some((each) => settingOf(each) !== settingOf(before))) return ours;
  const [old, made] = [before.start.cells, ours.start.cells];
  const cells = treeUnion(treeWithout(theirs.start.cells, treeWithout(old, made)), treeWithout(made, old));
  const start = { cells, generation: 0n };
  return { ...ours, revision: `${ours.revision}+`, start, now: start, carried: undefined };
}
