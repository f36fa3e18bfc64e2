import { Undo2 } from 'lucide-react';
import { type JSX, useEffect, useRef, useState } from 'react';
import type { MarkedAnswer } from '../../../../src/gradebook/index.ts';
import { roundScore } from '../../../../src/gradebook/score.ts';
import { Button } from '../../../ui/button.tsx';
import { Feedback } from '../../../ui/feedback.tsx';
import { TextArea } from '../../../ui/fields.tsx';
import { NumberField } from '../../../ui/number-field.tsx';
import type { Row } from '../model/report.ts';
import { useResults } from '../model/results-context.ts';
import { type TypedFields, useTypedMark } from '../model/saved-decisions.ts';

interface MarkFormProps {
  row: Row;
  marked: MarkedAnswer;
  /** The name of the button that saves. */
  action: string;
  takesFocus: boolean;
  onSaved: () => void;
}

/** Gives a mark by hand or a comment, or takes one back. A mark that is left as the checker gave it stays the checker's. */
export function MarkForm({ row, marked, action, takesFocus, onSaved }: MarkFormProps): JSX.Element {
  const { decide, report } = useResults();
  const { id, points, handMark, staleMark, decidedBy, result } = marked;
  const [typed, setTyped] = useTypedMark(report.assignment.id, row, id);
  // What was just saved is shown until the marking has caught up with it.
  const [saved, setSaved] = useState<TypedFields & { over: MarkedAnswer }>();
  const [refusal, setRefusal] = useState<string>();
  const { score, comment }: TypedFields =
    typed ?? (saved?.over === marked ? saved : { comment: handMark?.comment ?? '' });
  const shown = score === undefined ? marked.score && roundScore(marked.score, points) : score;
  const form = useRef<HTMLFormElement>(null);
  const focusMark = (): void => form.current?.querySelector('input')?.focus();
  useEffect(() => {
    if (takesFocus) form.current?.querySelector('input')?.focus({ preventScroll: true });
  }, [takesFocus]);

  const type = (fields: Partial<TypedFields>): void => {
    setTyped({ score, comment, ...fields });
    setRefusal(undefined);
  };
  const refuse = (reason: string): void => {
    setRefusal(reason);
    focusMark();
  };
  const save = (given: number | undefined): void => {
    decide([{ kind: 'mark', student: row, answer: marked, score: given, comment }]);
    setSaved({ score: given, comment, over: marked });
    setTyped(undefined);
    setRefusal(undefined);
  };
  const give = (given: number | undefined): void => {
    save(given);
    onSaved();
  };
  const submit = (): void => {
    const wanted = `Give a mark from 0 to ${points}.`;
    const given = score === undefined && decidedBy === 'hand' ? marked.score : score;
    if (form.current?.querySelector('[aria-invalid="true"]') || (given ?? 0) > points) refuse(wanted);
    else if (typeof given === 'number') give(given);
    else if (marked.score !== null && result.credit !== null) give(undefined);
    // Nothing but a mark settles this answer, and a comment must not take the place of an earlier mark.
    else if (!comment.trim() || staleMark || decidedBy === 'hand') refuse(wanted);
    else {
      save(undefined);
      refuse(`Your comment is saved, and the answer still needs a mark. ${wanted}`);
    }
  };
  const undo = (): void => {
    decide([{ kind: 'unmark', student: row, exercise: id }]);
    setSaved(undefined);
    setTyped(undefined);
    focusMark();
  };

  if (decidedBy === 'drop' || decidedBy === 'credit')
    return <Feedback>{marked.feedback} To mark it by hand, first choose “Mark again” for it.</Feedback>;
  return (
    <form
      ref={form}
      className="stack compose-panel"
      noValidate
      // The second half of a double click would land on the next student's form.
      onClickCapture={(event) => {
        if (event.detail < 2 || !(event.target as Element).closest('button')) return;
        event.preventDefault();
        event.stopPropagation();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <Feedback narrowLines={1}>{describeStanding(marked)}</Feedback>
      <div className="mark-form-fields">
        <NumberField
          decimal
          label={`Mark, out of ${points}`}
          min={0}
          max={points}
          value={shown ?? undefined}
          onChange={(value) => type({ score: value ?? null })}
        />
        <TextArea label="Comment for the student" value={comment} onChange={(text) => type({ comment: text })} />
      </div>
      {refusal && (
        <p className="field-fault" role="alert">
          {refusal}
        </p>
      )}
      <div className="button-group">
        <Button primary type="submit">
          {action}
        </Button>
        {[...new Set([0, roundScore(points / 2), points])].map((quick) => (
          <Button key={quick} onClick={() => give(quick)}>{`Give ${quick}`}</Button>
        ))}
        {(handMark || staleMark) && (
          <Button icon={Undo2} onClick={undo}>
            {(handMark ?? staleMark)?.score === undefined ? 'Remove my comment' : 'Undo my mark'}
          </Button>
        )}
      </div>
    </form>
  );
}

function describeStanding(marked: MarkedAnswer): string {
  const { score, points, decidedBy, result, handMark, staleMark, otherRevision, checkerChanged } = marked;
  if (staleMark?.score !== undefined)
    return `Needs review. You gave ${staleMark.score} to a different answer from this student.`;
  const changed = otherRevision === undefined ? '' : ' It answers another version of this exercise.';
  if (score === null) return `Needs review.${changed}`;
  const standing = `${roundScore(score, points)} of ${points}`;
  if (decidedBy !== 'hand') return `${standing}, from the checker${handMark ? ', with your comment' : ''}.${changed}`;
  const verdict = result.credit === null ? 'asks for review' : `gives ${roundScore(result.credit * points, points)}`;
  if (checkerChanged) return `${standing}, marked by hand. The checker’s result has changed since: it now ${verdict}.`;
  return `${standing}, marked by hand.${result.credit === null ? '' : ` The checker ${verdict}.`}`;
}
