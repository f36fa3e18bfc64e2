import { parse } from 'devalue';
import { z } from 'zod';
import { ContentError } from '../input/content-error.ts';
import { decodeText } from '../input/text.ts';
import { BACKUP_FORMAT, BACKUP_VERSION, type Backup, checkOf } from './backup.ts';
import { kindNamed } from './kinds/index.ts';
import { PROGRESS_VERSION, readProgress } from './progress.ts';
import { type Entry, versionsOf } from './store/entry.ts';
import type { Kind } from './store/kind.ts';
import type { Store } from './store/store.ts';
import { type Outcome, takeIn } from './store/take-in.ts';

/** A browser can hold no longer text, so no backup that it wrote is larger. */
export const MAX_BACKUP_BYTES = 540_000_000;

const text = z.string();
const versionSchema = z.object({
  stamp: text,
  writer: text,
  savedAtMs: z.number().min(0).max(8.64e15),
  format: z.int(),
  name: text,
  summary: text,
  owner: text.optional(),
  passing: z.boolean().optional(),
  why: text.optional(),
  body: z.object({ data: z.unknown() }).optional(),
});
const entrySchema = z.object({
  kind: text,
  id: text,
  present: versionSchema.required({ body: true }).optional(),
  earlier: z.array(versionSchema),
  label: text.optional(),
  view: z.unknown().optional(),
});
const contentsSchema = z.object({
  entries: z.array(entrySchema),
  progress: z.object({ version: z.int(), data: z.unknown() }),
});

/** All or nothing: a backup that is damaged anywhere, or newer, is refused with the cause. */
export async function readBackup(file: Pick<File, 'name' | 'size' | 'arrayBuffer'>): Promise<Backup> {
  const refusal = (problem: string): Error => new ContentError(file.name, `${problem} Nothing was loaded.`);
  const newer = refusal('this backup was made by a newer Gliderbook than this site runs.');
  const other = refusal('this is not a backup. Choose a file that “Back up my work” made.');
  const orDamaged = <Value>(how: string, read: () => Value): Value => {
    try {
      return read();
    } catch {
      throw refusal(`this backup is damaged: ${how}.`);
    }
  };
  if (file.size > MAX_BACKUP_BYTES) throw refusal(`a backup can be ${MAX_BACKUP_BYTES / 1e6} MB at most.`);
  const source = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (source.trim() === '') throw refusal('the file is empty.');
  if (!source.includes(`"${BACKUP_FORMAT}"`)) throw other;

  const { format, version, check, contents } = orDamaged('it was cut short, or edited', () => JSON.parse(source));
  if (format !== BACKUP_FORMAT) throw other;
  if (version > BACKUP_VERSION) throw newer;
  if (version !== BACKUP_VERSION || typeof contents !== 'string' || checkOf(contents) !== check)
    throw refusal('this backup is damaged: it has changed since it was made.');
  const { entries, progress } = orDamaged('its contents cannot be read', () => contentsSchema.parse(parse(contents)));
  const isNewer = (entry: (typeof entries)[number]): boolean =>
    versionsOf(entry).some((each) => each.format > (kindNamed(entry.kind)?.version ?? 0));
  if (progress.version > PROGRESS_VERSION || entries.some(isNewer)) throw newer;
  return { entries, progress: orDamaged('its progress cannot be read', () => readProgress(progress)) };
}

/** Gives what became of each document that was not a deleted one. */
export async function loadBackup(store: Store, { entries }: Backup): Promise<{ entry: Entry; outcome: Outcome }[]> {
  await store.refresh();
  const report = [];
  for (const entry of entries) {
    const outcome = await takeIn(store, kindNamed(entry.kind) as Kind<unknown>, entry, 'a backup');
    if (entry.present) report.push({ entry, outcome });
  }
  await store.flush();
  return report;
}
