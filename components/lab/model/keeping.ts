import type { LibraryPattern } from '../../../src/course/library.ts';
import { fileOf } from '../../../src/course/library-file.ts';
import { suggest } from '../../../src/input/content-error.ts';
import { Refusal } from '../../../src/life/errors.ts';
import { isWork } from '../../../src/storage/store/entry.ts';
import { fittedTo } from './camera.ts';
import { byRecency, type Patterns, viewIn } from './kept-patterns.ts';
import type { Lab } from './lab.ts';
import { begin, resume } from './opening.ts';
import { play } from './running.ts';
import { workOf } from './work.ts';

/** Here and not from the library, since a course may bring a library of its own. */
const WELCOME = {
  name: 'Gosper glider gun',
  rule: 'B3/S23',
  rle: '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!',
};

/** The gun is in the middle, which even on a phone held sideways is clear of the welcome. */
const WELCOME_VIEW = { x: -2, y: -14, width: 40, height: 36 };

/** Says whether there was such a pattern, and it could be read. Only its cells are loaded. */
async function resumeKept(lab: Lab, signal: AbortSignal, patterns: Patterns, id: string): Promise<boolean> {
  await patterns.load(id);
  const stored = patterns.get(id);
  if (stored) await resume(lab, signal, workOf(id, stored), viewIn(patterns.entry(id)));
  return stored !== undefined;
}

/** Takes up the work that this tab had, or else the latest. With `welcome`, a newcomer gets something to play with. */
export function wake(lab: Lab, patterns: Patterns, { welcome, id }: { welcome: boolean; id?: string }): Promise<void> {
  return lab.perform('Opening', async (signal) => {
    if (lab.state.work.id) return;
    await patterns.load(id ?? '');
    const entries = byRecency(patterns);
    const latest = entries.find((entry) => entry.id === id) ?? entries[0];
    if (latest && (welcome || isWork(latest)) && (await resumeKept(lab, signal, patterns, latest.id))) return;
    if (!welcome) return;
    await begin(lab, signal, fileOf(WELCOME));
    lab.set({ camera: fittedTo(lab.state.camera, WELCOME_VIEW, lab.state.size) });
    const text = 'This gun fires gliders for ever. Draw in their way, or paste any pattern from LifeWiki or a forum.';
    lab.set({ message: { text, action: { label: 'Fire it', run: () => void play(lab) } } });
  });
}

export function reopen(lab: Lab, patterns: Patterns, id: string): Promise<void> {
  return lab.perform('Opening', async (signal) => {
    if (id === lab.state.work.id && patterns.get(id)) return;
    if (await resumeKept(lab, signal, patterns, id)) return;
    const { present, earlier: [last] = [] } = patterns.entry(id) ?? {};
    if (present) throw new Refusal(`“${present.name}” is damaged, or from a newer Gliderbook. It has been left alone.`);
    if (!last)
      throw new Refusal(
        'That pattern is not saved in this browser. To send a pattern, use “Copy a link”, under Share.',
      );
    const run = (): void => void patterns.restore(id).then(() => reopen(lab, patterns, id));
    lab.set({ message: { text: `“${last.name}” was deleted.`, wrong: true, action: { label: 'Bring it back', run } } });
  });
}

export function deletePattern(lab: Lab, patterns: Patterns, id: string): void {
  const text = `“${patterns.entry(id)?.present?.name}” is deleted.`;
  const run = (): void => {
    lab.set({ message: null });
    void patterns.restore(id);
  };
  patterns.remove(id);
  lab.set({ message: { text, action: { label: 'Bring it back', run } } });
}

/** Opens what the part of an address after `#` names: `pattern=<id>` from the library, or a whole state. */
export function openFragment(lab: Lab, fragment: string, library: readonly LibraryPattern[]): Promise<void> {
  return lab.perform('Opening the link', async (signal) => {
    const id = new URLSearchParams(fragment).get('pattern');
    if (id === null) {
      const { file, outlook } = await lab.runJob(signal, (remote) => remote.readLink(fragment));
      return begin(lab, signal, file, outlook);
    }
    const pattern = library.find((each) => each.id === id);
    if (pattern) return begin(lab, signal, fileOf(pattern));
    const ids = library.map((each) => each.id);
    throw new Refusal(`The library has no pattern “${id}”. ${suggest(id, ids, 'Look for it under Patterns.')}`);
  });
}
