import { type JSX, lazy, Suspense, useState } from 'react';
import type { Assignment, AssignmentFile } from '../../../src/exercises/assignment.ts';
import { Step } from '../step.tsx';
import { AssignmentSource } from './files/assignment-source.tsx';
import { GradebookSource } from './files/gradebook-source.tsx';
import { SubmissionsSource } from './files/submissions-source.tsx';
import { useGradebook } from './files/use-gradebook.ts';
import { useSubmissions } from './files/use-submissions.ts';
import { inMarkingRoom } from './model/marking-room.ts';
import type { Cause } from './model/use-marking.ts';
import { Progress } from './progress.tsx';
import { useKeptFocus } from './use-kept-focus.ts';
import '../compose/compose.css';
import './mark.css';

// The schemas, the tables and the simulator load once there is something to mark.
const Results = lazy(async () => ({ default: (await import('./results.tsx')).Results }));

/** The page on which an instructor marks a class. */
export function MarkingPage(): JSX.Element {
  const [assignment, setAssignment] = useState<Assignment>();
  const [cause, setCause] = useState<Cause>();
  const submissions = useSubmissions();
  const book = useGradebook(assignment, submissions.loaded);
  useKeptFocus();

  const openAssignment = async (source: File | AssignmentFile, place: 'top' | 'exercises'): Promise<void> => {
    const opened = await inMarkingRoom((room) => room.openAssignment(source));
    const isCorrection = opened.id === assignment?.id;
    if (place === 'exercises' && !isCorrection)
      throw new Error(`It is another assignment: its id is "${opened.id}", and not "${assignment?.id}".`);
    setCause(isCorrection ? { place, what: 'Marked again with the corrected assignment.' } : undefined);
    setAssignment(opened);
  };

  return (
    <div className="compose mark">
      <Step title="Add the files">
        <AssignmentSource assignment={assignment} onOpen={(source) => openAssignment(source, 'top')} />
        <SubmissionsSource submissions={submissions} needsAssignment={!assignment} />
        <GradebookSource book={book} />
      </Step>
      {assignment && submissions.loaded && (
        <Suspense fallback={<p className="field-label">Getting ready to mark…</p>}>
          <Results
            key={assignment.id}
            assignment={assignment}
            loaded={submissions.loaded}
            isReading={submissions.isReading}
            gradebook={book.gradebook}
            column={book.column}
            cause={cause}
            onCause={setCause}
            onCorrected={(file) => openAssignment(file, 'exercises')}
          />
        </Suspense>
      )}
      {submissions.isReading && <Progress label="Opening the files" onStop={submissions.stop} />}
    </div>
  );
}
