import type { PatternFile } from '../../../src/life/formats/pattern-file.ts';
import { EMPTY_TREE } from '../../../src/life/tree/cell-tree.ts';
import { PLANE } from '../../../src/life/world.ts';
import { UNTITLED } from '../../../src/storage/kinds/lab-pattern.ts';
import type { Outlook } from '../../../src/storage/lab-link.ts';
import { newId } from '../../../src/storage/store/kind.ts';
import { cameraFor, change, undo } from './changing.ts';
import { hold } from './holding.ts';
import type { View } from './kept-patterns.ts';
import type { Lab } from './lab.ts';
import { outlookOf, stateFrom } from './outlook.ts';
import type { LabWork } from './work.ts';

/** Makes a piece of work the present one. Without a view, the camera goes to its cells. */
export async function resume(lab: Lab, signal: AbortSignal, work: LabWork, view?: View): Promise<void> {
  const shown = view
    ? stateFrom(view)
    : { camera: await cameraFor(lab, signal, work.now.cells, work.world), stepPower: 0 };
  const selection = (view?.isCarrying && work.carried?.box) || null;
  await change(lab, signal, { work, selection, tool: selection ? 'select' : lab.state.tool, held: null, ...shown });
}

/** Starts a new piece of work from a file, at the file's own coordinates. */
export async function begin(lab: Lab, signal: AbortSignal, file: PatternFile, outlook?: Outlook): Promise<void> {
  const { cells, world, name = UNTITLED, generation = 0n, caveat } = file;
  const [start, before] = [{ cells, generation }, lab.state.work];
  await resume(lab, signal, { id: newId(), name, edited: false, world, start, now: start }, outlook);
  const text = [caveat, before.edited && `Your work on “${before.name.trim() || UNTITLED}” is kept, under Open.`]
    .filter(Boolean)
    .join(' ');
  const action = before.edited ? { label: 'Go back to it', run: () => void undo(lab) } : undefined;
  if (text) lab.set({ message: { text, action } });
}

export function open(lab: Lab, file: PatternFile): Promise<void> {
  return lab.perform('Opening', (signal) => begin(lab, signal, file));
}

export function openEmpty(lab: Lab): Promise<void> {
  return open(lab, { cells: EMPTY_TREE, world: { ...lab.state.work.world, edges: PLANE }, statesRule: true });
}

/** Starts a new pattern under the same rule, edges and view. The old one keeps its cells and its name. */
export function clear(lab: Lab): Promise<void> {
  return lab.perform('Clearing', (signal) =>
    begin(lab, signal, { cells: EMPTY_TREE, world: lab.state.work.world, statesRule: true }, outlookOf(lab.state)),
  );
}

export function stamp(lab: Lab, file: PatternFile): Promise<void> {
  return lab.perform('Fetching the stamp', (signal) => hold(lab, signal, file, true));
}

/**
 * Reads a file or some text, and opens it or takes it in hand. Left to choose, it opens it unless that would put
 * the reader's own work aside.
 */
export function bringIn(lab: Lab, source: File | string, how?: 'open' | 'add'): Promise<void> {
  const name = typeof source === 'string' ? 'Pasted pattern' : source.name.replace(/(\.\w+)?(\.gz)?$/i, '');
  return lab.perform(typeof source === 'string' ? 'Reading the text' : `Reading ${source.name}`, async (signal) => {
    const read = await lab.runJob(signal, (remote) => remote.read(source));
    const file = { ...read, name: read.name || name };
    const { work } = lab.state;
    const adds = how ? how === 'add' : work.edited && (await lab.settle()).cells.root !== 0;
    if (adds) return hold(lab, signal, file, false);
    await begin(lab, signal, file);
    if (how || lab.state.message || !work.now.cells.root) return;
    const run = (): void => {
      void undo(lab);
      void lab.perform('Placing', (later) => hold(lab, later, file, false));
    };
    lab.set({
      message: { text: `Opened “${file.name}”.`, action: { label: `Add it to “${work.name}” instead`, run } },
    });
  });
}
