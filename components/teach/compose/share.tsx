import type { JSX } from 'react';
import type { AssignmentFile } from '../../../src/exercises/assignment.ts';
import { withBase } from '../../../src/site/with-base.ts';
import { isFileOutdated } from '../../../src/storage/draft.ts';
import { DownloadFile } from './download-file.tsx';
import { GradescopePanel } from './gradescope-panel.tsx';
import { useOpenDraft } from './open-draft.ts';
import { StudentsLink } from './students-link.tsx';

interface ShareProps {
  file: AssignmentFile;
  obstacles: readonly string[];
}

/** The link for the students and the file for the instructor, or what must be done before there can be a link. */
export function Share({ file, obstacles }: ShareProps): JSX.Element {
  const kept = useOpenDraft();
  const isOutdated = isFileOutdated(kept.draft);
  return (
    <>
      {kept.draft.editing !== undefined && (
        <p className="warning">
          <b>An exercise is still open in step 2.</b> Until you save it there, neither the link nor the file has it.
        </p>
      )}
      <h3>For your students</h3>
      {obstacles.length === 0 ? (
        <StudentsLink file={file} />
      ) : (
        <div className="compose-obstacles">
          <p>There is no link yet.</p>
          <ul>
            {obstacles.map((obstacle) => (
              <li key={obstacle}>{obstacle}</li>
            ))}
          </ul>
        </div>
      )}
      <div className="compose-panel stack">
        <h3>For you</h3>
        <p>
          <b>Keep this file: you mark with it</b>, under <a href={withBase('/teach/mark/')}>Mark submissions</a>. It
          holds your solutions, so do not give it to students. Open it here to change the assignment or use it again.
        </p>
        {isOutdated && (
          <p className="warning">
            <b>The file that you have is out of date.</b> Download this one, and keep it in its place.
          </p>
        )}
        <div className="button-group">
          <DownloadFile kept={kept} primary={isOutdated} label="Download the assignment file" />
        </div>
      </div>
      {obstacles.length === 0 && <GradescopePanel file={file} />}
    </>
  );
}
