import { type JSX, useState } from 'react';
import { countOf, listOf } from '../../../../src/words/numbers.ts';
import { Button } from '../../../ui/button.tsx';
import { FilePicker } from '../../../ui/file-picker.tsx';
import { Question } from '../../../ui/question.tsx';
import { useOpening } from '../use-opening.tsx';
import { Source } from './source.tsx';
import type { Loaded, Submissions } from './use-submissions.ts';

const MOST_NAMES = 4;

interface SubmissionsSourceProps {
  submissions: Submissions;
  needsAssignment: boolean;
}

export function SubmissionsSource({ submissions, needsAssignment }: SubmissionsSourceProps): JSX.Element {
  const { loaded, add, forget } = submissions;
  const [refusal, attempt] = useOpening();
  const [isAsking, setAsking] = useState(false);
  const remove = (): void => {
    setAsking(false);
    forget();
  };
  return (
    <Source
      title="The submissions"
      about="Students’ files are not kept. After a reload, add the files again: your decisions will still be here."
      loaded={loaded && describe(loaded)}
    >
      <FilePicker multiple label="Add submissions" onFiles={(files) => attempt(() => add(files))}>
        {loaded
          ? 'Another zip, or more files, will add to these.'
          : 'Drop the zip from your LMS here, as it came, or the students’ own files.'}
      </FilePicker>
      {loaded && (
        <div className="button-group">
          <Button onClick={() => setAsking(true)}>Remove all submissions</Button>
        </div>
      )}
      {loaded && isAsking && (
        <Question text="Remove all the submissions from this page? Your decisions are kept.">
          <Button onClick={() => setAsking(false)}>Keep them</Button>
          <Button onClick={remove}>Remove them</Button>
        </Question>
      )}
      {loaded && needsAssignment && <p className="warning">Open the assignment, and marking will begin.</p>}
      {refusal}
    </Source>
  );
}

function describe({ names, submissions, unreadable }: Loaded): JSX.Element {
  const shown = names.length > MOST_NAMES ? names.slice(0, MOST_NAMES - 1) : names;
  const others = names.length > shown.length ? [countOf(names.length - shown.length, 'more file')] : [];
  return (
    <>
      <b>{countOf(submissions, 'submission')}</b>
      {unreadable > 0 && ` and ${countOf(unreadable, 'file')} that could not be read`}, from{' '}
      {listOf([...shown, ...others])}
    </>
  );
}
