import { type JSX, useId } from 'react';
import { idSchema } from '../../../src/input/fields.ts';
import type { Draft } from '../../../src/storage/draft.ts';
import { Field } from '../../ui/field.tsx';
import { TextArea } from '../fields.tsx';
import { DueFields } from './due-fields.tsx';
import { idFromTitle } from './model/ids.ts';
import { changeDraft, changeFile } from './saved-drafts.ts';

/** The title, the id, the instructions and the due date. */
export function DetailsForm({ draft: { file }, takesFocus }: { draft: Draft; takesFocus: boolean }): JSX.Element {
  const noteId = useId();
  const idIsWrong = file.id !== '' && !idSchema.safeParse(file.id).success;

  const retitle = (title: string): void =>
    changeDraft((now) => ({
      ...now,
      file: { ...now.file, title, id: now.idIsSettled ? now.file.id : idFromTitle(title) },
    }));

  return (
    <>
      <div className="compose-title-row">
        <Field
          label="Title"
          value={file.title}
          autoFocus={takesFocus}
          onChange={retitle}
          onBlur={() => changeDraft((now) => ({ ...now, idIsSettled: now.file.id !== '' }))}
        />
        <Field
          label="Assignment id"
          value={file.id}
          spellCheck={false}
          autoCapitalize="none"
          aria-invalid={idIsWrong}
          aria-describedby={noteId}
          onChange={(id) => changeDraft((now) => ({ ...now, idIsSettled: id !== '', file: { ...now.file, id } }))}
        />
      </div>
      <p id={noteId} className="field-label">
        {idIsWrong && <b className="compose-fault">Use lower-case letters, digits and hyphens, as in week-3. </b>}
        The id ties submissions to this assignment, and decides which variant each student gets. Give every assignment
        its own, and leave it alone once students have the link.
      </p>
      <TextArea
        label="Instructions for students (optional)"
        rows={3}
        value={file.instructions ?? ''}
        onChange={(instructions) => changeFile({ instructions })}
      />
      <DueFields file={file} />
    </>
  );
}
