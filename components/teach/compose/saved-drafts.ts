import { useEffect, useState } from 'react';
import type { AssignmentFile } from '../../../src/exercises/assignment.ts';
import { keyOf, marksAlike } from '../../../src/gradebook/marking/answer-key.ts';
import { BLANK_DRAFT, type Draft, draftOfFile, isSameFile, withCorrection } from '../../../src/storage/draft.ts';
import { DRAFT } from '../../../src/storage/kinds/draft.ts';
import { documentsOf } from '../../saved/store.ts';
import { useDocuments, useEntries } from '../../saved/use-documents.ts';

export interface KeptDraft {
  /** The document's id, which is not the assignment's. */
  readonly id: string;
  readonly draft: Draft;
}

export const drafts = documentsOf(DRAFT);

/** The last changed comes first. */
export function useDrafts(): KeptDraft[] {
  return useDocuments(drafts).map(({ id, value }) => ({ id, draft: value }));
}

export function useDiscardedDrafts(): KeptDraft[] {
  const entries = useEntries();
  const stamps = entries
    .flatMap(({ kind, present, earlier }) => (kind === DRAFT.name && !present && earlier[0]?.stamp) || [])
    .join();
  const [discarded, setDiscarded] = useState<KeptDraft[]>([]);
  useEffect(() => {
    let isCurrent = true;
    const fetching = drafts.entries.map(async ({ id, earlier: [last] }): Promise<KeptDraft[]> => {
      const draft = last && stamps.includes(last.stamp) && (await drafts.valueAt(id, last).catch(() => undefined));
      return draft ? [{ id, draft }] : [];
    });
    void Promise.all(fetching).then((found) => isCurrent && setDiscarded(found.flat()));
    return () => {
      isCurrent = false;
    };
  }, [stamps]);
  return discarded.filter(({ id }) => !drafts.get(id));
}

/** The assignment ids that this browser knows, apart from one draft's: of drafts, and of those with only a past. */
export function useIdsInUse(except?: string): { drafted: string[]; past: string[] } {
  const idsOf = (kept: KeptDraft[]): string[] =>
    kept.flatMap(({ id, draft }) => (id !== except && draft.file.id) || []);
  const marked = useEntries().flatMap(({ kind, id }) => (kind === 'marks' ? [id] : []));
  return { drafted: idsOf(useDrafts()), past: [...idsOf(useDiscardedDrafts()), ...marked] };
}

/** Gives its document's id. One that is here already, untouched, is not added twice. */
export function addDraft(draft: Draft): string {
  const twin = drafts.all.find(({ value }) => isSameFile(value.file, draft.file) && (draft.isInUse || !value.editing));
  if (twin && draft.isInUse)
    changeDraft(twin.id, (now) => ({ ...now, isInUse: true, downloadedAs: draft.downloadedAs }));
  const siteAddress = draft.siteAddress ?? drafts.all.find(({ value }) => value.siteAddress)?.value.siteAddress;
  return twin?.id ?? drafts.create({ ...draft, siteAddress });
}

/** A draft that has been discarded stays so. */
export function changeDraft(id: string, change: (draft: Draft) => Draft): void {
  if (drafts.get(id)) drafts.update(id, (now = BLANK_DRAFT) => change(now));
}

/** Makes a correction from the marking page in the assignment's draft, or in a new one if no draft is that version. */
export function keepCorrection(before: AssignmentFile, after: AssignmentFile): void {
  const kept = drafts.all.find(
    ({ value: { file } }) => file.id === before.id && marksAlike(keyOf(file), keyOf(before)),
  );
  const correct = (now = BLANK_DRAFT): Draft => withCorrection(now, before, after);
  drafts.replace(kept?.id ?? addDraft(draftOfFile(before)), 'Before a correction made while marking', correct);
}
