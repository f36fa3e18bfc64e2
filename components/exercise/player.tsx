import { Check, Lightbulb } from 'lucide-react';
import { type JSX, type ReactNode, useState } from 'react';
import type { FeedbackMode } from '../../src/exercises/assignment.ts';
import { markedBy } from '../../src/exercises/keys.ts';
import { kindOf } from '../../src/exercises/kinds/index.ts';
import type { Result } from '../../src/exercises/result.ts';
import type { Task } from '../../src/exercises/task.ts';
import { cutsMuch } from '../../src/storage/given-answer.ts';
import { Words } from '../prose/words.tsx';
import { Button } from '../ui/button.tsx';
import { DemoFrame } from '../ui/demo-frame.tsx';
import { Feedback } from '../ui/feedback.tsx';
import { Brief } from './brief.tsx';
import { withChecker } from './checker.ts';
import type { OnAnswer } from './editors/editor-props.ts';
import { viewOf } from './kinds/views.ts';
import { Prompt } from './prompt.tsx';
import { Findings, Printed, verdictOn, verdictOnExamples } from './result-view.tsx';
import { Timer } from './timer/timer.tsx';
import './exercise.css';

interface ExercisePlayerProps {
  /** Give the player a `key` that changes with the task, so that its hints and undo start afresh. */
  task: Task;
  answer: unknown;
  /** Called at every change. */
  onAnswer: OnAnswer;
  /** With `withheld` there is no Check, a board that the question is about cannot be run, and code runs only on its examples. */
  feedback: FeedbackMode;
  onChecked?: (result: Result) => void;
  /** Offers the timer, which keeps its time under this id and stops once the exercise is done. */
  timer?: { id: string; done?: boolean };
  /** More buttons, beside Check. */
  actions?: ReactNode;
  /** Goes at the foot. */
  children?: ReactNode;
}

/** One exercise, of any kind, to solve: in a lesson, in an assignment or in the instructor's preview. */
export function ExercisePlayer({
  task,
  answer,
  onAnswer,
  feedback,
  onChecked,
  timer,
  actions,
  children,
}: ExercisePlayerProps): JSX.Element {
  const [hintsShown, setHintsShown] = useState(0);
  const [isTried, setTried] = useState(false);
  const [checked, setChecked] = useState<{ answer: string; result?: Result; failure?: string } | null>(null);
  // A verdict is shown only beside the answer that it was given on.
  const fingerprint = JSON.stringify(answer ?? null);
  const current = checked?.answer === fingerprint ? checked : null;
  const result = current?.result;
  const kind = kindOf(task);
  const { Editor, listsWhatPassed } = viewOf(task);
  const trial = feedback === 'withheld' ? kind.examplesOnly?.(task) : undefined;
  const checkable = trial || (feedback === 'instant' && markedBy(task) !== 'hand' && !('checksByPiece' in kind));
  const verdict = result && (trial ? verdictOnExamples(result) : verdictOn(result));

  const check = async (): Promise<void> => {
    setChecked({ answer: fingerprint });
    try {
      const found = await withChecker((checker) => checker.check(trial ?? task, answer));
      setChecked({ answer: fingerprint, result: found });
      if (found.status === 'marked') setTried(true);
      onChecked?.(found);
    } catch (error) {
      setChecked({ answer: fingerprint, failure: (error as Error).message });
    }
  };

  return (
    <DemoFrame className="exercise" data-kind={task.kind}>
      <Prompt task={task} />
      <Brief task={task} />
      <Editor
        task={task}
        answer={answer}
        onAnswer={(next, why) =>
          onAnswer(next, why ?? (cutsMuch(answer, next) ? 'Before much of it was deleted' : undefined))
        }
        stepping={feedback === 'instant'}
        result={result}
        onCheck={() => void check()}
        {...{ onChecked, isTried }}
      />
      <div className="button-group">
        {checkable && (
          <Button primary icon={Check} onClick={() => void check()}>
            {trial ? 'Run the examples' : 'Check'}
          </Button>
        )}
        {task.hints.length > 0 && (
          <Button
            icon={Lightbulb}
            unavailable={hintsShown === task.hints.length}
            onClick={() => setHintsShown(hintsShown + 1)}
          >
            {hintsShown === 0 ? 'Hint' : 'Another hint'}
          </Button>
        )}
        {actions}
        {timer && <Timer id={timer.id} done={Boolean(timer.done) || (!trial && result?.credit === 1)} />}
      </div>
      <ol className="hints" aria-label="Hints" aria-live="polite">
        {task.hints.slice(0, hintsShown).map((hint) => (
          <li key={hint}>
            <Words text={hint} version={task.version} />
          </li>
        ))}
      </ol>
      <div className="verdict" data-empty={!current || undefined}>
        <Feedback tone={result?.status === 'marked' ? (result.credit === 1 ? 'right' : 'wrong') : undefined} lines={0}>
          {current && (verdict ?? current.failure ?? 'Checking…')}
        </Feedback>
      </div>
      <Printed lines={result?.printed} />
      {result && (result.credit !== 1 || listsWhatPassed) && result.findings.length > 0 && (
        <Findings task={task} findings={result.findings} showsTrial />
      )}
      {children}
    </DemoFrame>
  );
}
