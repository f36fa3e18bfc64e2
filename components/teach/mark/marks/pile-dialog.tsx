import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type JSX, useCallback, useState } from 'react';
import type { AssignmentItem } from '../../../../src/exercises/assignment.ts';
import type { MarkedAnswer } from '../../../../src/gradebook/index.ts';
import { labelOf } from '../../../../src/gradebook/matching/matching.ts';
import { formatNumber } from '../../../../src/words/numbers.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Question } from '../../../ui/question.tsx';
import { exerciseName } from '../model/exercise-name.ts';
import type { Job } from '../model/in-marking-worker.ts';
import type { Row } from '../model/report.ts';
import { type Pile, useFromMarking, useResults } from '../model/results-context.ts';
import { useTypedMark } from '../model/saved-decisions.ts';
import { useKeptFocus } from '../use-kept-focus.ts';
import { AnswerSheet } from './answer-sheet.tsx';
import { MarkForm } from './mark-form.tsx';

/** The answers to one exercise, one student after another. */
export function PileDialog({ pile, onClose }: { pile: Pile; onClose: () => void }): JSX.Element {
  const { exercise, students, advances } = pile;
  const { assignment, rows } = useResults().report;
  const [place, setPlace] = useState(pile.startAt);
  const [leaving, setLeaving] = useState<{ go: () => void }>();
  const [isDone, setDone] = useState(false);
  const row = rows.find(({ key }) => key === students[place]);
  const item = assignment.items.find(({ id }) => id === exercise);
  const isLast = place === students.length - 1;
  const [typed, setTyped] = useTypedMark(assignment.id, row, exercise);

  useKeptFocus();

  const turnTo = (next: number): void => {
    setLeaving(undefined);
    setDone(false);
    setPlace(next);
  };
  const mayLeave = (go: () => void): boolean => {
    if (typed) setLeaving({ go });
    return !typed;
  };
  const askToTurn = (next: number): void => {
    if (mayLeave(() => turnTo(next))) turnTo(next);
  };
  const moveOn = (): void => {
    turnTo(advances && !isLast ? place + 1 : place);
    setDone(advances && isLast);
  };

  return (
    <Dialog title={exerciseName(assignment, exercise)} mayClose={() => mayLeave(onClose)} onClose={onClose}>
      <div className="dialog-head">
        <h3 aria-live="polite">{row && labelOf(row)}</h3>
        <div className="button-group mark-pager">
          <Button icon={ChevronLeft} iconOnly="always" unavailable={place === 0} onClick={() => askToTurn(place - 1)}>
            Previous answer
          </Button>
          <p>
            {formatNumber(place + 1)} of {formatNumber(students.length)}
          </p>
          <Button icon={ChevronRight} iconOnly="always" unavailable={isLast} onClick={() => askToTurn(place + 1)}>
            Next answer
          </Button>
        </div>
      </div>
      {leaving && typed && (
        <Question text="What you typed for this answer has not been saved.">
          <Button onClick={() => setLeaving(undefined)}>Stay here</Button>
          <Button onClick={leaving.go}>Keep it for later</Button>
          <Button
            onClick={() => {
              setTyped(undefined);
              leaving.go();
            }}
          >
            Discard it
          </Button>
        </Question>
      )}
      {row && item && (
        <OneAnswer key={row.key} row={row} item={item}>
          {(marked) => (
            <MarkForm
              row={row}
              marked={marked}
              action={advances && !isLast ? 'Save and next' : 'Save the mark'}
              takesFocus={advances}
              onSaved={moveOn}
            />
          )}
        </OneAnswer>
      )}
      <p role="status">{isDone && !typed && 'That was the last answer.'}</p>
    </Dialog>
  );
}

interface OneAnswerProps {
  row: Row;
  item: AssignmentItem;
  children: (marked: MarkedAnswer) => JSX.Element;
}

function OneAnswer({ row, item, children }: OneAnswerProps): JSX.Element {
  const job = useCallback<Job<MarkedAnswer | undefined>>(
    (worker) => worker.answerOf(row.key, item.id),
    [row.key, item.id],
  );
  const { value: marked, failure } = useFromMarking(job);
  if (!marked) return <p className="field-label">{failure ?? 'Fetching the answer…'}</p>;
  return (
    <AnswerSheet item={item} marked={marked}>
      {children(marked)}
    </AnswerSheet>
  );
}
