import { Choice, DemoFrame, Feedback, type Listing } from 'gliderbook/kit';
import { type JSX, useState } from 'react';
import { NUMBERS } from '../stepper/inputs.ts';
import { SourceListing } from '../stepper/source-listing.tsx';
import type { Mend } from './mends.ts';
import '../stepper/stepper.css';
import './two-pointers.css';

function report({ tried, failed, example }: Mend): string {
  if (!example) return `That mends it. The function is now right on all ${tried} small arrays.`;
  const [given, got, wanted] = [example.given, example.got, example.wanted].map((nums) =>
    NUMBERS.write(nums).replaceAll(' ', '\u00a0'),
  );
  return `It fails on ${failed} of ${tried} small arrays. Given ${given}, it leaves ${got} and not ${wanted}.`;
}

/** The faulty two pointers. The reader chooses where the missing line goes, and sees how that version fares. */
export default function MissingStep({ faulty, mends }: { faulty: Listing; mends: Mend[] }): JSX.Element {
  const [chosen, choose] = useState<number | null>(null);
  const mend = mends.find(({ after }) => after === chosen);
  return (
    <DemoFrame className="missing-step">
      <SourceListing listing={mend?.listing ?? faulty} added={mend && mend.after + 1} />
      <Choice
        legend="Put slow++ after line"
        options={mends.map(({ after }) => ({ value: after, label: after }))}
        value={chosen}
        onChange={choose}
      />
      <Feedback lines={2} tone={mend && (mend.example ? 'wrong' : 'right')}>
        {mend ? report(mend) : 'Choose a place. That version is tried on every array of up to six 0s, 1s and 2s.'}
      </Feedback>
    </DemoFrame>
  );
}
