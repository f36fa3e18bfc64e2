import { type JSX, lazy, Suspense } from 'react';
import { withBase } from '../../src/site/with-base.ts';
import { useEntries } from '../saved/use-documents.ts';
import { OtherWaysIn } from './other-ways-in.tsx';
import { Title } from './title.tsx';

const SavedAssignments = lazy(() => import('./saved-assignments.tsx'));

export function NoLink(): JSX.Element {
  const isAnySaved = useEntries().some(({ kind, present }) => kind === 'answers' && present);
  return (
    <>
      <Title title="Open your assignment">
        <p>
          Your instructor sets an assignment as a link. Follow it, solve the exercises here, and you get one file to
          upload to your course’s site. There is no account. Your work is saved in this browser as you go, but a browser
          can lose it, so download your file whenever you stop.
        </p>
      </Title>
      <OtherWaysIn />
      <Suspense>{isAnySaved && <SavedAssignments />}</Suspense>
      <p>
        With no assignment, you can <a href={withBase('/exercises/')}>practise on the exercises</a>. Instructors{' '}
        <a href={withBase('/teach/')}>set an assignment here</a>.
      </p>
    </>
  );
}
