import { type JSX, lazy, Suspense, useCallback, useState } from 'react';
import type { Assignment, AssignmentFile } from '../../../src/exercises/assignment.ts';
import { Button } from '../../ui/button.tsx';
import { Question } from '../../ui/question.tsx';
import { Step } from '../step.tsx';
import { AssignmentSource } from './files/assignment-source.tsx';
import { GradebookSource } from './files/gradebook-source.tsx';
import { SubmissionsSource } from './files/submissions-source.tsx';
import { useGradebook } from './files/use-gradebook.ts';
import { useSubmissions } from './files/use-submissions.ts';
import { LeaveWarning } from './leave-warning.tsx';
import { inMarkingWorker } from './model/in-marking-worker.ts';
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
  /** Another assignment, which would take the place of the one whose class is on the page. */
  const [offered, setOffered] = useState<Assignment>();
  const [cause, setCause] = useState<Cause>();
  const submissions = useSubmissions();
  const book = useGradebook(assignment, submissions.loaded);
  useKeptFocus();

  const markWith = useCallback((next: Assignment, newCause?: Cause): void => {
    setOffered(undefined);
    setCause(newCause);
    setAssignment(next);
  }, []);
  const openAssignment = async (source: File | AssignmentFile): Promise<void> => {
    const opened = await inMarkingWorker((worker) => worker.openAssignment(source));
    if (!assignment || !submissions.loaded) markWith(opened);
    else if (opened.id === assignment.id) markWith(opened, { place: 'top', what: 'Marked again with this version.' });
    else setOffered(opened);
  };
  const startAnotherClass = (next: Assignment): void => {
    submissions.forget();
    markWith(next);
  };

  return (
    <div className="compose mark">
      <Step title="Add the files">
        <AssignmentSource assignment={assignment} onOpen={openAssignment}>
          {offered && (
            <Question
              text={`“${offered.title}” is another assignment, and a class is loaded for “${assignment?.title}”.`}
            >
              <Button onClick={() => setOffered(undefined)}>Stay with this one</Button>
              <Button onClick={() => markWith(offered)}>Switch, and keep the submissions</Button>
              <Button onClick={() => startAnotherClass(offered)}>Switch, and remove them</Button>
            </Question>
          )}
        </AssignmentSource>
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
            onAssignment={markWith}
          />
        </Suspense>
      )}
      {submissions.loaded && <LeaveWarning />}
      {submissions.isReading && <Progress label="Opening the files" onStop={submissions.stop} />}
    </div>
  );
}
