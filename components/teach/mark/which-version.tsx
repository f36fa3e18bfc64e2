import type { JSX } from 'react';
import type { Assignment, AssignmentFile } from '../../../src/exercises/assignment.ts';
import { type Decisions, summaryOf } from '../../../src/gradebook/decisions.ts';
import { keyOf, withKey } from '../../../src/gradebook/marking/answer-key.ts';
import { listOf } from '../../../src/words/numbers.ts';
import { Button } from '../../ui/button.tsx';
import { Question } from '../../ui/question.tsx';
import type { Doubt } from './model/doubt.ts';
import { exerciseName } from './model/exercise-name.ts';
import { changeDecisions, startAfresh } from './model/saved-decisions.ts';
import { useOpening } from './use-opening.tsx';

interface WhichVersionProps {
  doubt: Doubt;
  assignment: Assignment;
  decisions: Decisions;
  /** Marks with another version, in place of this one. */
  onOther: (file: AssignmentFile) => Promise<void>;
}

/** Stands in the place of the marks until the instructor has said which version of the assignment is the right one. */
export function WhichVersion({ doubt, assignment, decisions, onOther }: WhichVersionProps): JSX.Element {
  const { id, title, file } = assignment;
  const [refusal, attempt] = useOpening();

  if (doubt.kind === 'retitled') {
    const keep = (): void =>
      changeDecisions(id, (now) => ({ ...now, keys: now.keys.map((key) => ({ ...key, title })) }));
    const held = summaryOf(decisions);
    return (
      <Question
        text={
          <>
            <b>
              Is “{title}” the assignment that you marked as “{doubt.formerTitle}”?
            </b>{' '}
            They have the same id, {id}. {held && `Your decisions about that one are: ${held}.`}
          </>
        }
      >
        <Button onClick={keep}>Yes, keep my decisions</Button>
        <Button onClick={() => startAfresh(id)}>No, start afresh</Button>
      </Question>
    );
  }

  const { kind, exercises, other } = doubt;
  const names = listOf(exercises.map((each) => `“${exerciseName(assignment, each)}”`));
  const [finding, consequence] = {
    outdated: [`This file is from before you corrected ${names}.`, 'It would bring the old marks back.'],
    changed: ['This is not the version that your decisions were made under.', `It differs in ${names}.`],
    draft: ['You have another version of this assignment under “Set an assignment”.', `It differs in ${names}.`],
  }[kind];
  const otherAction = {
    outdated: 'Use the corrected version',
    changed: 'Use the version from before',
    draft: 'Use that version',
  }[kind];
  // The one that is passed over goes on the list too, so that it is known for the older from now on.
  const markWithThis = (): void =>
    changeDecisions(id, (now) => ({
      ...now,
      keys: [...(other ? [other] : []), file].map(keyOf).reduce(withKey, now.keys),
    }));
  return (
    <>
      <Question
        text={
          <>
            <b>{finding}</b> {consequence} {!other && 'If it is the wrong file, open the right one above.'}
          </>
        }
      >
        {other && (
          <Button primary={kind === 'outdated'} onClick={() => attempt(() => onOther(other))}>
            {otherAction}
          </Button>
        )}
        <Button onClick={markWithThis}>{kind === 'outdated' ? 'Undo the correction' : 'Mark with this file'}</Button>
      </Question>
      {refusal}
    </>
  );
}
