import type { JSX } from 'react';
import { groupBy } from '../../../../src/gradebook/group.ts';
import type { MarksFile } from '../../../../src/gradebook/index.ts';
import { LMS_NAMES, type Lms } from '../../../../src/gradebook/lms/gradebook.ts';
import { labelOf } from '../../../../src/gradebook/matching/matching.ts';
import { countOf } from '../../../../src/words/numbers.ts';
import { ChangeTable } from '../changes.tsx';
import { useResults } from '../model/results-context.ts';
import { Paged } from '../paged.tsx';

const NAMES_PER_PAGE = 30;
const REASONS = {
  'needs-review': 'an answer still needs review',
  missing: 'no submission',
  excused: 'excused',
  unchanged: 'the gradebook has their mark already',
};

/** The marks already in the gradebook that an import would replace. */
export function Replaced({ changes }: Pick<MarksFile, 'changes'>): JSX.Element {
  if (changes.length === 0) return <p>No mark that is already in your gradebook will change.</p>;
  return (
    <div className="warning stack">
      <p>
        <b>Importing will replace {countOf(changes.length, 'mark')} already in your gradebook.</b>
      </p>
      <ChangeTable label="Marks that will be replaced" changes={changes} />
    </div>
  );
}

/** The marks that the LMS would not take, and what to do about it. */
export function Dropped({ dropped, lms }: Pick<MarksFile, 'dropped'> & { lms: Lms }): JSX.Element {
  return (
    <>
      {[...groupBy(dropped, ({ why }) => why)].map(([why, group]) => (
        <div key={why} className="warning stack">
          <p>
            <b>
              {LMS_NAMES[lms]} would drop {countOf(group.length, 'mark')}
            </b>
            , left out of the file: {why}
          </p>
          <Paged items={group} perPage={NAMES_PER_PAGE} of="names">
            {(page) => <p>{page.map(({ student }) => labelOf(student)).join('; ')}</p>}
          </Paged>
        </div>
      ))}
    </>
  );
}

/** Who gets no mark from the file, and why. */
export function LeftOut({ file, fillsGradebook }: { file: MarksFile; fillsGradebook: boolean }): JSX.Element {
  const {
    report: { rows },
    gradebook,
  } = useResults();
  const fate = !fillsGradebook ? 'blank' : gradebook?.lms === 'plain' ? 'blank or as before' : 'out';
  const groups = Object.entries(REASONS).map(([why, reason]) => ({
    fate: `left ${fate}: ${reason}`,
    students: file.leftAlone.filter((each) => each.why === why).map(({ student }) => student),
  }));
  const strangers = rows.filter(({ inGradebook }) => fillsGradebook && !inGradebook);
  return (
    <div>
      {[...groups, { fate: 'left out: not in the gradebook', students: strangers }]
        .filter(({ students }) => students.length > 0)
        .map(({ fate: words, students }) => (
          <details key={words} className="mark-left-out">
            <summary>
              {countOf(students.length, 'student is', 'students are')} {words}
            </summary>
            <Paged items={students} perPage={NAMES_PER_PAGE} of="names">
              {(page) => <p className="field-label">{page.map(labelOf).join('; ')}</p>}
            </Paged>
          </details>
        ))}
    </div>
  );
}
