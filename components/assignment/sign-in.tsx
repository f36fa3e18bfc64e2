import { type JSX, useState } from 'react';
import { foldId } from '../../src/exercises/seed.ts';
import { type Details, formerIds, hasAnswers } from '../../src/storage/assignment-work.ts';
import { Button } from '../ui/button.tsx';
import { Question } from '../ui/question.tsx';
import { DetailsForm } from './details-form.tsx';
import type { LocalAnswers } from './local-answers.ts';
import { takeSeat } from './tab-state.ts';

/** Asks who is here. It names nobody who has worked on this computer, and opens their work only for their id. */
export function SignIn({ localAnswers }: { localAnswers: LocalAnswers }): JSX.Element {
  const [doubt, setDoubt] = useState<{ details: Details; text: string; action: string }>();

  const enter = (details: Details): void => takeSeat(localAnswers.admit(details));
  const submit = (details: Details): void => {
    const known = localAnswers.studentWithId(details.id);
    if (known && hasAnswers(known) && foldId(known.name) === foldId(details.name)) {
      enter(known);
    } else if (known && hasAnswers(known)) {
      const text = `Work is saved here under the id ${details.id}, with another name. If it is not yours, check your id.`;
      setDoubt({ details: known, text, action: 'It is mine: open it' });
    } else if (!known && localAnswers.students.flatMap(formerIds).includes(foldId(details.id))) {
      const text = `Someone began here as ${details.id}, and then corrected their id. If that was you, give the corrected id to find your work.`;
      setDoubt({ details, text, action: 'Start afresh with this id' });
    } else enter(details);
  };

  return (
    <section className="assignment-card stack">
      <h2>Who are you?</h2>
      {localAnswers.students.some(hasAnswers) && (
        <p>If you have begun in this browser, give the same id to carry on.</p>
      )}
      <DetailsForm action="Start" onSubmit={submit} onEdit={() => setDoubt(undefined)} />
      {doubt && (
        <Question text={doubt.text}>
          <Button onClick={() => enter(doubt.details)}>{doubt.action}</Button>
        </Question>
      )}
    </section>
  );
}
