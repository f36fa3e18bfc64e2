import type { JSX } from 'react';
import { countOf } from '../../../../src/words/numbers.ts';
import { Button } from '../../../ui/button.tsx';
import { useResults } from '../model/results-context.ts';

/** Lets answers to another version of an exercise be marked against this one, or holds them back again. */
export function ChangedVersions({ exercise, place }: { exercise: string; place: string }): JSX.Element | null {
  const { report, decisions, decide } = useResults();
  const versions = report.changed.filter((each) => each.exercise === exercise);
  if (versions.length === 0) return null;
  const isAccepted = versions.every(({ revision }) =>
    decisions.accepted.some((each) => each.exercise === exercise && each.revision === revision),
  );
  const count = versions.reduce((sum, each) => sum + each.count, 0);
  const toggle = (): void =>
    decide(
      versions.map(({ revision }) => ({ kind: 'accept', exercise, revision, on: !isAccepted })),
      { place, what: isAccepted ? 'Held for review again.' : 'Marked against the exercise as it is now.' },
    );
  return (
    <div className="compose-notice">
      <p>
        {countOf(count, 'answer was', 'answers were')} given to another version of this exercise
        {isAccepted ? ', and marked against this one.' : ', and held for review.'}
      </p>
      <Button onClick={toggle}>{isAccepted ? 'Hold for review' : 'Mark against this version'}</Button>
    </div>
  );
}
