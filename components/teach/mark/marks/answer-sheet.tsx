import { type JSX, type ReactNode, useEffect, useMemo, useState } from 'react';
import type { AssignmentItem } from '../../../../src/exercises/assignment.ts';
import { kindOf } from '../../../../src/exercises/kinds/index.ts';
import type { Answer, Task } from '../../../../src/exercises/task.ts';
import { taskFor } from '../../../../src/exercises/variant.ts';
import type { MarkedAnswer } from '../../../../src/gradebook/index.ts';
import { AnswerView, showGiven } from '../../../exercise/answer-view.tsx';
import { Findings } from '../../../exercise/result-view.tsx';
import { inMarkingWorker } from '../model/in-marking-worker.ts';

interface AnswerSheetProps {
  item: AssignmentItem;
  marked: MarkedAnswer;
  /** Goes beneath the findings. */
  children: ReactNode;
}

/** A student's own variant of an exercise, their answer, and what the checker found. */
export function AnswerSheet({ item, marked, children }: AnswerSheetProps): JSX.Element {
  const { seed, answer, result } = marked;
  const task = useMemo(() => taskFor(item.exercise, seed), [item, seed]);
  const isWritten = kindOf(task).markedBy === 'hand';
  const given = showGiven(task);
  return (
    <div className="stack exercise">
      <p className="prompt">{task.prompt}</p>
      <div className="split">
        <div className="stack">
          <h4>Their answer</h4>
          {result.status === 'unanswered' ? <p>Not answered.</p> : <AnswerView task={task} answer={answer} />}
          {given && <Reveal summary="What they were given">{given}</Reveal>}
        </div>
        <div className="stack">
          <h4>{isWritten ? 'Model answer' : 'What the checker found'}</h4>
          {isWritten ? <ModelText task={task} /> : <Findings task={task} findings={result.findings} />}
          {!isWritten && result.findings.length === 0 && <p>{result.feedback}</p>}
          {!isWritten && (
            <Reveal summary="A solution to their variant">
              <Solution task={task} />
            </Reveal>
          )}
          {children}
        </div>
      </div>
    </div>
  );
}

function Reveal({ summary, children }: { summary: string; children: ReactNode }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="disclosure" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && <div className="stack">{children}</div>}
    </details>
  );
}

function ModelText({ task }: { task: Task }): JSX.Element {
  return (
    <>
      {task.solution && <AnswerView task={task} answer={task.solution} />}
      {task.explanation && <p className="answer-text">{task.explanation}</p>}
      {!task.solution && !task.explanation && <p>The assignment gives none.</p>}
    </>
  );
}

function Solution({ task }: { task: Task }): JSX.Element {
  const [found, setFound] = useState<{ answer?: Answer; failure?: string }>();
  useEffect(() => {
    inMarkingWorker<Answer | undefined>((worker) => worker.solve(task)).then(
      (answer) => setFound({ answer }),
      (error: Error) => setFound({ failure: error.message }),
    );
  }, [task]);
  return (
    <>
      {found?.answer && <AnswerView task={task} answer={found.answer} />}
      {found && !found.answer && <p>{found.failure ?? 'The assignment gives none.'}</p>}
      {task.explanation && <p>{task.explanation}</p>}
    </>
  );
}
