import { type JSX, useEffect } from 'react';
import { withBase } from '../../src/site/with-base.ts';
import { ANSWERS } from '../../src/storage/kinds/answers.ts';
import { documentsOf } from '../saved/store.ts';
import { useDocument } from '../saved/use-documents.ts';
import { OtherWaysIn } from './other-ways-in.tsx';
import { takeSeat } from './tab-state.ts';
import { Opening, Title } from './title.tsx';

/** Goes from a document's id, as My work gives it, to its assignment with that student at work. */
export default function OpenSaved({ id }: { id: string }): JSX.Element {
  const saved = useDocument(documentsOf(ANSWERS), id);
  useEffect(() => {
    if (saved) takeSeat(saved.student, { fragment: saved.fragment });
  }, [saved]);

  if (saved) return <Opening />;
  return (
    <>
      <Title title="This work is not here">
        <p className="warning" role="alert">
          It was deleted, or its student id was corrected, or it was done in another browser.
        </p>
        <p>
          <a href={withBase('/saved/')}>My work</a> lists what this browser has, and brings back what was deleted. If
          you have your file, open the assignment’s link and load it there.
        </p>
      </Title>
      <OtherWaysIn />
    </>
  );
}
