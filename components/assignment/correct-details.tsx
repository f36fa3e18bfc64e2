import { type JSX, useState } from 'react';
import { type AnswerSheet, answerSheet, attemptsForGaps, withAnswersShown } from '../../src/storage/answer-sheet.ts';
import { type Details, hasAnswers, type StudentWork } from '../../src/storage/assignment-work.ts';
import { Button } from '../ui/button.tsx';
import { Question } from '../ui/question.tsx';
import { DetailsForm } from './details-form.tsx';
import type { LocalAnswers } from './local-answers.ts';
import { takeSeat, useSeat } from './tab-state.ts';

interface CorrectDetailsProps {
  localAnswers: LocalAnswers;
  sheet: AnswerSheet;
  onDone: () => void;
}

export function CorrectDetails({ localAnswers, sheet: { student }, onDone }: CorrectDetailsProps): JSX.Element {
  const [holder, setHolder] = useState<StudentWork>();
  const seat = useSeat();
  const gapsIn = (other: StudentWork): StudentWork['attempts'] =>
    attemptsForGaps(answerSheet(localAnswers.assignment, other), student.attempts);

  const submit = (details: Details): void => {
    const other = localAnswers.studentWithId(details.id);
    if (other && localAnswers.idOf(other.id) !== localAnswers.idOf(student.id) && hasAnswers(other)) {
      setHolder(other);
      return;
    }
    takeSeat(localAnswers.correct(student, details), { exercise: seat?.exercise });
    onDone();
  };
  const open = (holding: StudentWork): void => {
    takeSeat(holding);
    onDone();
  };
  const fillAndOpen = (holding: StudentWork): void => {
    localAnswers.change(holding, (other) => withAnswersShown(localAnswers.assignment, other, gapsIn(other)));
    open(holding);
  };

  return (
    <div className="assignment-card stack">
      <p>Every answer is kept. If a new id changes an exercise, you will be told which to look at again.</p>
      <DetailsForm initial={student} action="Save my details" onSubmit={submit} onEdit={() => setHolder(undefined)}>
        <Button onClick={onDone}>Cancel</Button>
      </DetailsForm>
      {holder && (
        <Question
          text={`The id ${holder.id} already has work in this browser, so nothing has been changed. If that work is yours too, you can open it. What you have here stays saved under ${student.id}.`}
        >
          <Button onClick={() => open(holder)}>Open that work</Button>
          {gapsIn(holder).length > 0 && (
            <Button onClick={() => fillAndOpen(holder)}>Open it, and fill its gaps with these answers</Button>
          )}
        </Question>
      )}
    </div>
  );
}
