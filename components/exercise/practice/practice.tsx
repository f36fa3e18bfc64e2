import { Shuffle } from 'lucide-react';
import { type JSX, useEffect, useMemo, useState } from 'react';
import type { Answer } from '../../../src/exercises/answer.ts';
import { ANSWER_SCHEMAS } from '../../../src/exercises/answer-schema.ts';
import type { Exercise } from '../../../src/exercises/exercise-schema.ts';
import { practiceTask } from '../../../src/exercises/practice.ts';
import type { Task } from '../../../src/exercises/task.ts';
import { varies } from '../../../src/exercises/variant.ts';
import { PRACTICE, type PracticeAnswer } from '../../../src/storage/kinds/practice.ts';
import { withSolved } from '../../../src/storage/progress.ts';
import { progress } from '../../saved/progress.ts';
import { documentsOf } from '../../saved/store.ts';
import { useDocument } from '../../saved/use-documents.ts';
import { useProgress } from '../../saved/use-progress.ts';
import { Button } from '../../ui/button.tsx';
import { AnswerView } from '../answer-view.tsx';
import { withChecker } from '../checker.ts';
import { ExercisePlayer } from '../player.tsx';

const answers = documentsOf(PRACTICE);

/** About a sentence. A written answer of this length counts as an honest try. */
const HONEST_TEXT_LENGTH = 40;

/** An exercise for its own sake: instant feedback, other versions to try, and the solution after an honest try. */
export function Practice({ exercise }: { exercise: Exercise }): JSX.Element {
  const { round = 0, answer, tried } = useDocument(answers, exercise.id) ?? {};
  const solved = useProgress().solved.includes(exercise.id);
  const task = useMemo(() => practiceTask(exercise, round), [exercise, round]);
  const [explaining, setExplaining] = useState(false);
  const save = (change: Partial<PracticeAnswer>): void =>
    answers.update(exercise.id, (now) => ({ ...now, round, ...change }));
  const solve = (): void => progress.update((now) => withSolved(now, exercise.id));

  const written = ANSWER_SCHEMAS.text.safeParse(answer).data?.text.trim() ?? '';
  const earned = tried || written.length >= HONEST_TEXT_LENGTH;

  const explain = (): void => {
    setExplaining(!explaining);
    // Nothing marks a written answer here, so it is done once it has been compared with the model.
    if (task.kind === 'text') solve();
  };
  const tryAnother = (): void => {
    setExplaining(false);
    answers.replace(exercise.id, 'Before another version', () => ({ round: round + 1 }));
  };

  return (
    <ExercisePlayer
      key={round}
      task={task}
      answer={answer}
      feedback="instant"
      timer={{ id: exercise.id, done: solved }}
      onAnswer={(changed) => save({ answer: changed })}
      onChecked={({ status, credit }) => {
        if (status !== 'unanswered') save({ tried: true });
        if (credit === 1) solve();
      }}
      actions={
        <>
          <Button
            unavailable={!earned}
            aria-expanded={explaining}
            title={earned ? undefined : 'Have a try first'}
            onClick={explain}
          >
            {task.kind === 'text' ? 'Model answer' : 'Solution'}
          </Button>
          {varies(exercise) && (
            <Button icon={Shuffle} onClick={tryAnother}>
              Another version
            </Button>
          )}
        </>
      }
    >
      {explaining && <Solution task={task} />}
    </ExercisePlayer>
  );
}

function Solution({ task }: { task: Task }): JSX.Element {
  const [solution, setSolution] = useState<Answer>();
  useEffect(() => {
    // The explanation stands by itself if the checker cannot be loaded.
    withChecker<Answer | undefined>((checker) => checker.solve(task)).then(setSolution, () => {});
  }, [task]);
  return (
    <div className="stack solution">
      <p className="prompt">{task.explanation}</p>
      {solution && <AnswerView task={task} answer={solution} />}
    </div>
  );
}
