import { createContext, use } from 'react';
import type { AssignmentEntry, AssignmentFile } from '../../../src/exercises/assignment.ts';
import type { Draft } from '../../../src/storage/draft.ts';
import { changeDraft, type KeptDraft } from './saved-drafts.ts';

export const OpenDraftContext = createContext<KeptDraft | null>(null);

interface OpenDraft extends KeptDraft {
  change(change: (draft: Draft) => Draft): void;
  changeFile(fields: Partial<AssignmentFile>): void;
  changeEntries(change: (entries: readonly AssignmentEntry[]) => AssignmentEntry[]): void;
}

/** The draft that a form belongs to. Its changes go to that draft, whichever is open by the time they are made. */
export function useOpenDraft(): OpenDraft {
  const kept = use(OpenDraftContext);
  if (!kept) throw new Error('This belongs inside the workspace of a draft.');
  const change: OpenDraft['change'] = (edit) => changeDraft(kept.id, edit);
  return {
    ...kept,
    change,
    changeFile: (fields) => change((now) => ({ ...now, file: { ...now.file, ...fields } })),
    changeEntries: (edit) => change((now) => ({ ...now, file: { ...now.file, exercises: edit(now.file.exercises) } })),
  };
}
