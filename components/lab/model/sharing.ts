import { proxy } from 'comlink';
import type { Identity } from '../../../src/life/analysis/identity.ts';
import type { Progress } from '../../../src/life/analysis/pausable.ts';
import { FORMATS, type Format } from '../../../src/life/formats/format-table.ts';
import type { PatternToWrite } from '../../../src/life/formats/pattern-file.ts';
import type { WriteOptions } from '../../../src/life/formats/write.ts';
import { formatNumber } from '../../../src/words/numbers.ts';
import type { Names } from '../workers/jobs.ts';
import type { Lab } from './lab.ts';
import { outlookOf } from './outlook.ts';
import { carriedIn } from './work.ts';

/** The selection, or else the whole pattern, as it is now. */
export async function subjectOf(lab: Lab, signal: AbortSignal, box = lab.state.selection): Promise<PatternToWrite> {
  const [{ cells, generation }, { world, name }] = [await lab.settle(), lab.state.work];
  const own = carriedIn({ work: lab.state.work, selection: box })?.own;
  return {
    cells: own ?? (box ? await lab.runJob(signal, (remote) => remote.crop(cells, box)) : cells),
    world,
    name,
    generation,
  };
}

export type Deliver = (name: string, content: Uint8Array<ArrayBuffer>, type: string) => void;

export function exportAs(
  lab: Lab,
  format: Format,
  deliver: Deliver,
  options: WriteOptions = {},
  box = lab.state.selection,
): Promise<void> {
  const { label, extension, mediaType } = FORMATS[format];
  return lab.perform(`Exporting: ${label}`, async (signal) => {
    const file = await subjectOf(lab, signal, box);
    const onProgress = proxy((done: number) => lab.report(signal, undefined, done));
    const bytes = await lab.runJob(signal, (remote) => remote.write(file, format, options, onProgress));
    const stem =
      file.name
        ?.toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join('-')
        .slice(0, 80) ?? 'pattern';
    deliver(`${stem}.${extension}`, bytes as Uint8Array<ArrayBuffer>, mediaType);
  });
}

/** The part after `#` of a link to the whole state. If there is none, the reader has been told why. */
export async function makeLink(lab: Lab, deliver: Deliver): Promise<string | null> {
  let fragment: string | null = null;
  await lab.perform('Making the link', async (signal) => {
    const file = await subjectOf(lab, signal, null);
    fragment = await lab.runJob(signal, (remote) => remote.writeLink(file, outlookOf(lab.state)));
    if (fragment) return;
    const action = { label: 'Download a file', run: () => void exportAs(lab, 'mc', deliver, {}, null) };
    const text = 'This pattern is too big for a link. A file can hold it, with its rule and generation.';
    lab.set({ message: { text, wrong: true, action } });
  });
  return fragment;
}

/** Answers "What is this?" of the selection, or else the whole pattern. */
export function identify(lab: Lab, names: Names): Promise<void> {
  const job = async (signal: AbortSignal): Promise<void> => {
    const what = lab.state.selection ? 'The selection' : 'The whole pattern';
    lab.set({ finding: null });
    const { cells, world, generation = 0n } = await subjectOf(lab, signal);
    const onProgress = proxy((progress: Progress) =>
      lab.report(signal, `${formatNumber(progress.generation)} generations on`),
    );
    const identity = await lab.runJob<Identity>(signal, (remote) => remote.identify(cells, world, names, onProgress));
    lab.set({ finding: { identity, subject: `${what}, from generation ${formatNumber(generation)}` } });
  };
  return lab.perform('Working out what it is', job, { yields: true });
}
